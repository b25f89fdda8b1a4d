"""One module for each wire protocol."""
