"""The search index: static files that the browser loads piece by piece. docs/search.md describes the format."""

from generator.search.writer import index_files

__all__ = ["index_files"]
