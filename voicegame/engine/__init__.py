"""What every game shares: its record, a match, settings and drawing."""
