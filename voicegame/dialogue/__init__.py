"""Turn-taking with a child. It knows no game by name, and touches no clock, file or device."""
