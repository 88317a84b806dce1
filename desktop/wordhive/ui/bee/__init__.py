"""The Spelling Bee tab."""
