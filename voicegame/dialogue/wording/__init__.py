"""A line's words, the reply that is being built, and what has been said."""
