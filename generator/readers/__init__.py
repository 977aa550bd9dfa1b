"""Files in, clean records out. `formats` finds the entries of a file; `fields` cleans them, whatever the format."""

from generator.readers.discovery import source_files
from generator.readers.reading import read_sources

__all__ = ["read_sources", "source_files"]
