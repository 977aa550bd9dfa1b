"""The words of a paper, as topics and related papers count them."""
