"""Helpers that depend on no other layer."""
