"""The course of a sitting: the opening, arriving and leaving, saved games, bedtime and commands."""
