"""Markdown, web pages and plain text, each parsed into the one tree of blocks in which lists are read."""
