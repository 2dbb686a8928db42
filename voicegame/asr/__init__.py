"""From the microphone to a verdict."""
