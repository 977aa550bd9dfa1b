"""What the kinds of page are made from: rows, listings, charts, feeds and a paper's own page."""
