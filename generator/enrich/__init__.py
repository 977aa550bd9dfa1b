"""What we add to papers: derived titles, topics and related papers."""
