"""What words mean.

`glossary` and `wordnet` are the two sources, `senses` puts them in order for one word, and
`masking` makes a sense safe to show as a hint.
"""
