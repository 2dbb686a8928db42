"""What Mermaid Island asks, and what she may ask of it."""
