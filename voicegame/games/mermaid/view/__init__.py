"""The picture and the form on the parent's page, and the sheets to print."""
