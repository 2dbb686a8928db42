"""What every game shares: its definition, a match, settings and drawing."""
