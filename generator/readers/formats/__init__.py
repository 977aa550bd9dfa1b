"""One thin reader for each format. Each has `read(document)`, which yields entries."""
