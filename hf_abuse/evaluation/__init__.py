"""Metrics, significance tests and audits for any text classifier."""
