"""Keys and switches."""
