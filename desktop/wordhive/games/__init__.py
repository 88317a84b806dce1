"""Rules and puzzle making. A game is a puzzle plus the moves made on it."""
