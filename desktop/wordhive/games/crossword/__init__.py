"""Crosswords: solved, sketched from print, or made."""
