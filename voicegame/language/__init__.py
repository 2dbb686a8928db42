"""The lexicon in memory: what is understood and what is said."""
