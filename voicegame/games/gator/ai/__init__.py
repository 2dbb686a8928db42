"""Position values, the aims and hops that are worth offering, and the computer opponent."""
