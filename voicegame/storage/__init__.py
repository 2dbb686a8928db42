"""What is kept between sessions: saved games and settings."""
