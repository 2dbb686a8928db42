"""The session's side of the parent's page."""
