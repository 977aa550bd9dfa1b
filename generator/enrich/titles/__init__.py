"""A title, and a sentence to stand under it, for papers that have only an abstract."""

from collections.abc import Sequence

from generator.model.paper import Paper
from generator.runtime import Workers, digest
from generator.text import RichText


def add_titles(papers: Sequence[Paper], workers: Workers) -> None:
    untitled = [paper for paper in papers if not paper.title]
    if not untitled:
        return
    titles = workers.cached_map(
        "Deriving titles",
        _derived_strings,
        [digest(paper.abstract.source) for paper in untitled],
        lambda index: untitled[index].abstract,
        weight=8,
    )
    for paper, (title, short_title, gist) in zip(untitled, titles, strict=True):
        paper.title, paper.short_title = RichText(*title), RichText(*short_title)
        paper.gist = gist or None
        paper.title_derived = True


def _derived_strings(abstract: RichText) -> tuple[tuple[str, str], tuple[str, str], str]:
    """The title, the short title and the gist, as plain data for the cache."""
    from generator.enrich.titles.derive import derive  # Most builds never need its lexicon and its patterns.

    derived = derive(abstract)
    title, short = RichText.literal(derived.title), RichText.literal(derived.short_title)
    return (title.source, title.plain), (short.source, short.plain), derived.gist
