"""Span attribution and phrase statistics."""
