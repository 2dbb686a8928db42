"""Trains the model of meaning. `python -m training.meaning.train` rebuilds its weights."""
