"""The parent's page and its server."""
