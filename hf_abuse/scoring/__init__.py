"""Tokenization, windowing and inference backends."""
