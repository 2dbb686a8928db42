"""Sound devices: capture, playback, mixing and echo cancelling."""
