"""HTML, terminal and plot output for explanations."""
