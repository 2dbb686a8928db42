"""A game's hooks, and the driver that walks its turns."""
