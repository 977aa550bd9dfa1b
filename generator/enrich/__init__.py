"""What we add to papers: derived titles, topics, shared keywords, related papers and the map."""
