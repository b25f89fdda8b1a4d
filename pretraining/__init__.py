"""Builds the bundled models from the corpora: `python -m pretraining --help`."""
