"""Study: words that come back on a spaced schedule.

card    One word with its hint. It is saved as a game is, and each answer is a move.
deck    Where new cards come from, a few a day: the exam words, or a list with meanings.
round   A few cards, asked one after another.
"""
