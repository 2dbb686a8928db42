"""Greedy Gator."""
