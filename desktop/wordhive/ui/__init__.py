"""The window. Widgets show state and forward intent; no rule of a game lives here."""
