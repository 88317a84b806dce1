"""Each format, read into batches of entries."""
