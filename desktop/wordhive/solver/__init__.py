"""Templates, queries, ranked results and hangman advice."""
