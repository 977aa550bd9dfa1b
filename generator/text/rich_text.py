"""Text as an author typed it, with a rendering for each destination."""

import html
import re
from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class RichText:
    source: str = ""
    plain: str = ""

    @classmethod
    def parse(cls, source: str) -> "RichText":
        return cls(source, " ".join(source.split()))

    @classmethod
    def from_latex(cls, source: str) -> "RichText":
        return cls.parse(source.replace("{", "").replace("}", ""))

    def __bool__(self) -> bool:
        return bool(self.plain)

    def html(self, links: bool = True) -> str:
        return html.escape(self.plain, quote=False)

    def markdown(self, links: bool = True) -> str:
        return re.sub(r"([\\`*_\[\]{}#])", r"\\\1", self.html())

    def bibtex(self) -> str:
        return re.sub(r"([%&#_{}])", r"\\\1", self.plain)

    def readable(self) -> str:
        return self.plain

    def links(self) -> list[tuple[str, str]]:
        from generator.text.urls import find_addresses

        return [(found.url, self.plain[: found.start][-80:]) for found in find_addresses(self.plain)]
