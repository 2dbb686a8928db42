"""The values that the parts of the dialogue pass to each other and to the session."""
