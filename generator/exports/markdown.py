"""A list for a README: contents, then the papers under their categories. markdown_list/exported.py reads it back."""

import os
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

from generator.model import list_layout as layout
from generator.model.category import NESTING, names_in
from generator.model.collection import Catalog
from generator.model.link import Link
from generator.model.paper import Paper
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
    """Links to the project's own files are relative to the folder."""
    files = {url: Path(os.path.relpath(file, folder.resolve())).as_posix() for url, file in catalog.files.items()}
    sections = list(_sections(catalog))
    yield "\n**Contents**\n\n"
    repeats: Counter[str] = Counter()
    for section in sections:
        target = anchor(section.name)
        address = f"#{target}-{repeats[target]}" if repeats[target] else f"#{target}"
        repeats[target] += 1
        yield f"{'  ' * (section.depth - 1)}- {link(escaped(section.name), address)} ({section.total})\n"
    for section in sections:
        name = escaped(section.name) if section.is_category else f"*{section.name}*"
        yield f"\n{'#' * (section.depth + 1)} {name}\n"
        yield from (f"\n{_entry(paper, files)}" for paper in section.papers)


def _sections(catalog: Catalog) -> Iterator[_Section]:
    for category, papers in catalog.categories.items():
        names = names_in(category)
        own = [paper for paper in papers if category in paper.categories]
        depth = min(len(names), _DEEPEST)
        yield _Section(depth, NESTING.join(names[depth - 1 :]), own, len(papers))
    rest = sorted((paper for paper in catalog.papers if not paper.categories), key=lambda paper: -(paper.year or 0))
    for year, run in groupby(rest, lambda paper: None if catalog.categories else paper.year):
        papers = list(run)
        name = str(year or ("Papers" if len(papers) == len(catalog.papers) else "Other papers"))
        yield _Section(1, name, papers, len(papers), is_category=False)


def _entry(paper: Paper, files: dict[str, str]) -> str:
    links = [each._replace(url=quote(files[each.url])) if each.url in files else each for each in paper.links]
    title = escaped(paper.title.plain)
    if links and links[0].kind == "paper" and not links[0].label:
        title = link(title, links.pop(0).url)
    lines = (
        f"*{title}*" if paper.title_derived else f"**{title}**",
        _authors(paper),
        layout.SEPARATOR.join(_placement(paper)),
        layout.SEPARATOR.join(link(escaped(_label(each)), each.url) for each in links),
        layout.KEYWORDS + escaped("; ".join(paper.keywords)) if paper.keywords else "",
    )
    text = "- " + "\\\n  ".join(filter(None, lines)) + "\n"
    if paper.note:
        text += f"  > {escaped(paper.note.plain)}\n"
    if paper.abstract:
        text += f"\n  <details><summary>Abstract</summary>\n\n  {escaped(paper.abstract.plain)}\n\n  </details>\n"
    return text


def _authors(paper: Paper) -> str:
    names = [name.text for name in paper.authors]
    has_comma = any("," in name for name in names)
    text = "".join(f"{name}; " for name in names).rstrip() if has_comma else ", ".join(names)
    return escaped(text + layout.OTHERS * bool(names and paper.et_al_after))


def _placement(paper: Paper) -> Iterator[str]:
    if paper.venue:
        yield f"*{escaped(paper.venue)}*"
    if paper.year:
        yield paper.date if paper.date and paper.date.startswith(str(paper.year)) else str(paper.year)
    if paper.status:
        yield f"**{escaped(paper.status)}**"
    if paper.selected:
        yield layout.SELECTED
    if paper.award:
        yield layout.AWARD + escaped(paper.award)


def _label(each: Link) -> str:
    is_plain = each.kind == "other" and each.label not in layout.LINK_NAMES.values() and not each.label.endswith(")")
    if not each.label:
        return layout.LINK_NAMES[each.kind]
    return each.label if is_plain else f"{each.label} ({each.kind})"
