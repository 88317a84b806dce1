"""Crosswords as values, and the files that hold them.

square   One cell of the grid, by its number: row by row from 0.
slot     A run of two or more squares between blocks, for one answer.
rebus    A square that holds several letters.
"""
