"""Position values, hints, plans and the computer opponent."""
