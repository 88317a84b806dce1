"""Dialogs that belong to no tab."""
