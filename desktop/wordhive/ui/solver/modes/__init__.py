"""The fields of each mode of the solver. A module is named for its mode, and has a FORM."""
