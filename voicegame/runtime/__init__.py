"""Workers, downloads, folders and files: what the other layers need from the system."""
