"""Normalization rules."""
