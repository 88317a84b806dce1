"""Settings, added lists and progress."""
