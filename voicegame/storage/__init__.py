"""What is kept between sittings: saved games and settings."""
