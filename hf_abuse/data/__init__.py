"""Labelled data: references, label names, duplicates and splits."""
