"""What a word list is: reading files, folding letters, the index, meanings."""
