"""What Greedy Gator asks, and its hints."""
