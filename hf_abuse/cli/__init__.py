"""The `hf-abuse` command."""
