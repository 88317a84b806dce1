"""Ranks entries by how well they answer a clue. Only `fits` is light enough to import at start.

text     A spelling, a definition or a clue.
head     Something that has texts: a line of the glossary, a word of WordNet, an entry of a list.
corpus   Heads and their texts. There is one for English, and one for what each list says itself.
term     A word of a text, without its ending.
link     A tie from an entry to a head that it spells, or is an inflection of.
"""
