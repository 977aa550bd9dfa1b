"""One rich-text type, rendered for each destination."""

from generator.text.folding import fold
from generator.text.rich_text import RichText

__all__ = ["RichText", "fold"]
