"""From the microphone to an input: what is listened for, and whose speech counts."""
