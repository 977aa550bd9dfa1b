"""The one normaliser that every format shares, with a module for each kind of field."""
