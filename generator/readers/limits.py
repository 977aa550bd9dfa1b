"""Limits far above real use, so that a wrong or hostile file is refused quickly."""

MEGABYTE = 1024 * 1024
FILE_BYTES = 500 * MEGABYTE
UNPACKED_BYTES = 500 * MEGABYTE
FIELD_CHARACTERS = 100_000
TITLE_CHARACTERS = 2_000
AUTHOR_CHARACTERS = 1_000_000  # Thousands of authors, each with affiliations.
NESTING = 100
ENTRIES = 500_000
SHEET_CELLS = 50_000_000
YAML_REPEATS = 1_000_000  # Values that a file's aliases may stand for.

TOO_DEEP = f"is nested more than {NESTING} levels deep"
