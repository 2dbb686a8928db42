"""Keys, switches and the terminal."""
