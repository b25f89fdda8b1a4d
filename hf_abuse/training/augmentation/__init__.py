"""Generated training rows."""
