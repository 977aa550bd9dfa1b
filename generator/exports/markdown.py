"""A list for a README: contents, then the papers under their categories. It reads back as a source."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from generator.model.addresses import NESTING, names_in
from generator.model.collection import Catalog
from generator.model.link import Link
from generator.model.paper import Paper
from generator.readers.formats.lists import layout
from generator.text.gfm import anchor, escaped, link

_DEEPEST = 5  # Markdown has six levels of heading, and the first is the README's own.


class _Section(NamedTuple):
    depth: int
    name: str
    papers: list[Paper]
    total: int  # With the papers of the sections inside it.
    is_category: bool = True


def write(catalog: Catalog) -> Iterator[str]:
    yield f"<!-- {layout.LIST_MARK} {layout.VERSION} -->\n"
    yield from body(catalog, Path.cwd())


def body(catalog: Catalog, folder: Path) -> Iterator[str]:
    """Yield the contents and then the papers, for a file in `folder`."""
    folder = folder.resolve()
    # The project's own files, by their addresses in the site. The list links to them where they are kept.
    local_files = {url: Path(os.path.relpath(file, folder)).as_posix() for url, file in catalog.files.items()}
    sections = [*_category_sections(catalog), *_uncategorised_sections(catalog)]
    yield from _contents(sections)
    for section in sections:
        hashes = "#" * (section.depth + 1)
        name = escaped(section.name) if section.is_category else f"*{section.name}*"
        yield f"\n{hashes} {name}\n"
        for paper in section.papers:
            yield "\n" + _entry(paper, local_files)


def _category_sections(catalog: Catalog) -> Iterator[_Section]:
    for category, papers in catalog.categories.items():
        names = names_in(category)
        depth = min(len(names), _DEEPEST)
        heading = NESTING.join(names[depth - 1 :])  # Below the deepest level, it holds the rest of the path.
        own_papers = [paper for paper in papers if category in paper.categories]
        yield _Section(depth, heading, own_papers, len(papers))


def _uncategorised_sections(catalog: Catalog) -> Iterator[_Section]:
    """One section for the papers that have no category, or one for each year if no paper has any."""
    uncategorised = [paper for paper in catalog.papers if not paper.categories]
    uncategorised.sort(key=lambda paper: paper.year or 0, reverse=True)
    for year, run in groupby(uncategorised, lambda paper: None if catalog.categories else paper.year):
        papers = list(run)
        if year:
            heading = str(year)
        elif len(papers) == len(catalog.papers):
            heading = "Papers"
        else:
            heading = "Other papers"
        yield _Section(1, heading, papers, len(papers), is_category=False)


def _contents(sections: list[_Section]) -> Iterator[str]:
    yield "\n**Contents**\n\n"
    repeats: Counter[str] = Counter()
    for section in sections:
        # GitHub numbers the anchors of headings that repeat.
        target = anchor(section.name)
        address = f"#{target}-{repeats[target]}" if repeats[target] else f"#{target}"
        repeats[target] += 1
        indent = "  " * (section.depth - 1)
        yield f"{indent}- {link(escaped(section.name), address)} ({section.total})\n"


def _entry(paper: Paper, local_files: dict[str, str]) -> str:
    links = [_with_local_path(each, local_files) for each in paper.links]
    title = escaped(paper.title.plain)
    if links and links[0].kind == "paper" and not links[0].label:
        title = link(title, links.pop(0).url)
    lines = (
        f"*{title}*" if paper.title_derived else f"**{title}**",
        _authors(paper),
        layout.SEPARATOR.join(_facts(paper)),
        layout.SEPARATOR.join(link(escaped(_label(each)), each.url) for each in links),
        layout.KEYWORDS + escaped("; ".join(paper.keywords)) if paper.keywords else "",
    )
    text = "- " + "\\\n  ".join(filter(None, lines)) + "\n"
    if paper.note:
        text += f"  > {escaped(paper.note.plain)}\n"
    if paper.abstract:
        text += f"\n  <details><summary>Abstract</summary>\n\n  {escaped(paper.abstract.plain)}\n\n  </details>\n"
    return text


def _with_local_path(paper_link: Link, local_files: dict[str, str]) -> Link:
    if paper_link.url in local_files:
        return paper_link._replace(url=quote(local_files[paper_link.url]))
    return paper_link


def _authors(paper: Paper) -> str:
    names = [name.text for name in paper.authors]
    has_comma = any("," in name for name in names)
    text = "; ".join(names) + ";" if has_comma else ", ".join(names)
    if names and paper.et_al_after:
        text += layout.OTHERS
    return escaped(text)


def _facts(paper: Paper) -> Iterator[str]:
    """Where and when the paper appeared, and its distinctions."""
    if paper.venue:
        yield f"*{escaped(paper.venue)}*"
    if paper.year:
        yield paper.date if paper.date and paper.date.startswith(str(paper.year)) else str(paper.year)
    elif paper.publication_state:
        yield escaped(paper.publication_state)
    if paper.editorial_notice:
        yield layout.NOTICE + escaped(paper.editorial_notice)
    if paper.status:
        yield f"**{escaped(paper.status)}**"
    if paper.selected:
        yield layout.SELECTED
    if paper.award:
        yield layout.AWARD + escaped(paper.award)


def _label(paper_link: Link) -> str:
    """A link's words. They end with its kind in brackets, unless reading them back would give the right kind anyway."""
    label, kind = paper_link.label, paper_link.kind
    if not label:
        return layout.LINK_NAMES[kind]
    if kind == "other" and label not in layout.LINK_NAMES.values() and not label.endswith(")"):
        return label
    return f"{label} ({kind})"
