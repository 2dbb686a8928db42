"""Acoustic echo cancelling."""
