"""Asking a question until it is answered: repair, scanning and timed input."""
