"""The store's SQLite file: its tables, its automatic copies, and its recovery from damage."""
