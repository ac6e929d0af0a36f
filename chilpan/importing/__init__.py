"""`chilpan import`: a notebook or a script to a module of cells and its page."""
