"""The map: a place for every paper, and names for its regions."""
