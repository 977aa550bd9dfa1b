"""What each page says: Markdown, charts, feeds, downloads and assets. Nothing here writes a file or knows MkDocs."""
