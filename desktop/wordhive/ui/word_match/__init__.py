"""The Word Match tab."""
