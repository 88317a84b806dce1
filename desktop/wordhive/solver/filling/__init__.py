"""Fills crossword grids from the index.

stock    The words that a fill may use. A *shelf* is those of one length.
options  The words that a slot may still take, as one set.
spread   Letters at each position of a slot, as one `int` with a field for each position.
network  The open slots of a grid, and how they cross.
"""
