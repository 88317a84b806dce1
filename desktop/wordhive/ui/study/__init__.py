"""The Study window."""
