"""Score scaling and threshold selection."""
