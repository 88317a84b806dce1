"""Word Match: find every word that fits a template."""
