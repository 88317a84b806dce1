"""Spelling Bee: make words from seven letters."""
