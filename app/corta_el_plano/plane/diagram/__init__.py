"""The tree, drawn."""
