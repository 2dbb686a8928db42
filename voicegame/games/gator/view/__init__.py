"""The picture on the parent's page, and the sheets to print."""
