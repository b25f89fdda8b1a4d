"""The bias and robustness audit."""
