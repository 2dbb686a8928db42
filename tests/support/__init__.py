"""What tests and benchmarks play the game with: a room, voices, a browser and the real program."""
