"""Word Tree: drop a letter, rearrange the rest."""
