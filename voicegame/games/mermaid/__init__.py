"""Mermaid Island."""
