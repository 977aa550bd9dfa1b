"""Which papers are alike."""
