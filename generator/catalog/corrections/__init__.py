"""The owner's corrections file: reading it, and applying it."""
