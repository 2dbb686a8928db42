"""Board games that a five-year-old plays by talking."""
