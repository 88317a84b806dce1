"""Wordplay, in the notation of Qat and Umiaq.

equation   Terms and rules, parted by semicolons.
term       What one word must look like: a run of pieces.
use        A variable's place in a term or a rule, forwards or reversed.
rule       A condition on variables: a length, a pattern, or that they differ.
layout     One way for terms to lie over words: every piece has a start and a size.
batch      Rows that share a layout, held as a column of keys for each term so far.
"""
