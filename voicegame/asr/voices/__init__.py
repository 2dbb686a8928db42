"""Who is speaking, and whether it is somebody near or a television."""
