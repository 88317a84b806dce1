"""The window. Widgets show state and forward intent; no rule of a game lives here."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide hooks every later import, and reads the module's source for features that we do not use.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
