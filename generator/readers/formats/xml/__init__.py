"""XML in its several dialects."""
