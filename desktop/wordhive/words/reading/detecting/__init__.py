"""What a file is: its encoding, its format, where its list starts and what its columns hold."""
