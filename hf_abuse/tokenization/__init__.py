"""Builds the normalizers that are saved inside `tokenizer.json`."""
