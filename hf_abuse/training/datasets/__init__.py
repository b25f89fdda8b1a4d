"""Training data loading."""
