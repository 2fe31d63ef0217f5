"""The fast search for cuts. Read in this order: nodes, layout, objectives, search, grow."""
