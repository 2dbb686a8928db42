"""What is kept between sessions: saved games, settings and the children's profiles."""
