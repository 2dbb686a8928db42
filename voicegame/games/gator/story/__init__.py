"""What Greedy Gator tells, and how it sounds."""
