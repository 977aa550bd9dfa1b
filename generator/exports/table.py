"""CSV, safe to open in a spreadsheet."""

import re

from generator.exports.citation import LINK_FIELDS, keyword_list, urls_by_field
from generator.model.paper import Paper

_URL_COLUMNS = ("url", *LINK_FIELDS.values())
_COLUMNS = (
    "id", "title", "title_derived", "authors", "venue", "year", "status", "kind", "topics", "keywords",
    "doi", "arxiv", "volume", "issue", "pages", "publisher", *_URL_COLUMNS, "abstract",
)  # fmt: skip
# Excel needs the byte order mark to read the file as UTF-8.
HEADER = "\ufeff" + ",".join(_COLUMNS) + "\r\n"

# Apostrophes already in front get one more, so that a reader can always take exactly one off.
_FORMULA = re.compile(r"'*(?:[\t\r\n]|\s*[=+\-@＝＋－＠])")


def entry(paper: Paper) -> str:
    urls = urls_by_field(paper)
    cells = (
        paper.id,
        paper.title.plain,
        "true" if paper.title_derived else "false",
        "; ".join(name.text for name in paper.authors),
        paper.venue,
        paper.year and str(paper.year),
        paper.status,
        paper.kind,
        "; ".join(paper.topics),
        keyword_list(paper.keywords),
        paper.doi,
        paper.arxiv,
        paper.volume,
        paper.issue,
        paper.pages,
        paper.publisher,
        *map(urls.get, _URL_COLUMNS),
        paper.abstract.plain,
    )
    return ",".join([_cell(text) if text else "" for text in cells]) + "\r\n"


def _cell(text: str) -> str:
    guard = "'" if not text[0].isalnum() and _FORMULA.match(text) else ""
    escaped = text.replace('"', '""') if '"' in text else text
    return f'"{guard}{escaped}"'
