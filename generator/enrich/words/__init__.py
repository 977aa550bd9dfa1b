"""The words of papers: split once into a corpus, and read from it as topics, related papers and the map count them."""
