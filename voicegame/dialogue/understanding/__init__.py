"""What an input means for the open question."""
