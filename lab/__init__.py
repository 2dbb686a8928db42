"""The corpus, rooms and simulated child that tests, benchmarks and training share."""
