"""The Word Tree tab."""
