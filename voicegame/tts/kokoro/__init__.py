"""Kokoro, the most natural voice."""
