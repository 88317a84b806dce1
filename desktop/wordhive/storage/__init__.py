"""Settings, the dictionary library and progress."""
