"""Reading the corrections file. Each mistake in it is an error with its line."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple, get_args

from yaml import MappingNode, Node, ScalarNode, SequenceNode

from generator.model.fields import CODECS, Field
from generator.model.identifiers import find_arxiv, find_doi, find_openreview
from generator.model.link import Link, LinkKind, labelled, make_link
from generator.model.name import guess_name
from generator.model.paper import WorkKind
from generator.model.problem import nearest_choice, suggestion
from generator.model.project import Project
from generator.readers.local_files import PublishedFolders, UnpublishableFile
from generator.readers.normalise.by_type import UnreadableValue, in_pattern, read_value
from generator.readers.normalise.names import split_authors
from generator.readers.publication.meetings import refuse_meeting_details
from generator.runtime.strict_yaml import YamlFile, is_blank, line_of
from generator.text import RichText

VERSION = 1
ANY = "any"  # The kind of a name that was given as plain text.
NAME_KINDS = ("id", "title", "abstract", "doi", "arxiv", "openreview", "author", "venue", "year", "file")
_LONGEST_SHOWN = 80  # Characters of a name, in a message.
_CHANGES = ("set", "add_topics", "remove_topics", "add_links", "remove_links", "hide")
_ID_READERS: dict[str, Callable[[str], str | None]] = {
    "doi": find_doi,
    "arxiv": find_arxiv,
    "openreview": lambda text: find_openreview(text) or (text if re.fullmatch(r"[\w-]+", text) else None),
}


class PaperName(NamedTuple):
    """A way of pointing at a paper: every one of its terms must fit."""

    terms: tuple[tuple[str, str], ...]
    line: int

    def __str__(self) -> str:
        shown = []
        for kind, text in self.terms:
            if len(text) > _LONGEST_SHOWN:
                text = f"{text[: _LONGEST_SHOWN - 1]}…"
            shown.append(f"'{text}'" if kind == ANY else f"{kind} '{text}'")
        return " with ".join(shown)


class PaperEdit(NamedTuple):
    """One entry of `papers`."""

    name: PaperName
    every_match: bool
    values: dict[str, Any]  # By field name. It may also have "topics".
    add_topics: tuple[str, ...]
    remove_topics: tuple[str, ...]
    add_links: tuple[Link, ...]
    remove_links: tuple[Link, ...]
    hide: bool | None  # None where the entry does not say.

    @property
    def withholds(self) -> bool:
        """Whether it takes something off the site: the paper, a link, or a field's value."""
        return bool(self.hide or self.remove_links) or any(_is_cleared(value) for value in self.values.values())


def _is_cleared(value: object) -> bool:
    return not value and not isinstance(value, int | float)


class AuthorAlias(NamedTuple):
    spelling: str
    right_name: str
    line: int


@dataclass
class Corrections:
    file: str = ""
    edits: list[PaperEdit] = field(default_factory=list)
    merges: list[list[PaperName]] = field(default_factory=list)
    separations: list[list[PaperName]] = field(default_factory=list)
    aliases: list[AuthorAlias] = field(default_factory=list)
    files: dict[str, Path] = field(default_factory=dict)  # The local files that it names, by path in the site.


def read_corrections(path: Path, project: Project) -> Corrections:
    file = _CorrectionsFile(path, project)
    refuse_meeting_details(file, project.options, unpublished=("match", "remove_links", "merge", "separate"))
    sections = file.table(file.root, ("version", "papers", "merge", "separate", "authors"), "the corrections")
    return Corrections(
        file.name,
        [file.edit(node) for node in file.items(sections.get("papers"))],
        file.name_lists(sections.get("merge"), "merge", fewest=2),
        file.name_lists(sections.get("separate"), "separate", fewest=1),
        file.aliases(sections.get("authors")),
        file.files,
    )


class _CorrectionsFile(YamlFile):
    def __init__(self, path: Path, project: Project) -> None:
        super().__init__(path, project.display(path), VERSION)
        self.settable = {field.name: field for field in (*project.fields.given, project.fields["topics"])}
        self.shelf = PublishedFolders.of_every_source(project)
        self.files: dict[str, Path] = {}

    def edit(self, node: Node) -> PaperEdit:
        for name, key, _ in self.pairs(node, "an entry of 'papers'"):
            if name in (*self.settable, "id") and name not in ("match", "all", *_CHANGES):
                self.refuse(key, f"'{name}' goes under 'match' to find a paper, or under 'set' to change it")
        parts = self.table(node, ("match", "all", *_CHANGES), "an entry of 'papers'")
        if "match" not in parts:
            self.refuse(node, "this entry needs 'match', to say which paper it is about")
        if not parts.keys() & _CHANGES:
            self.refuse(node, f"this entry changes nothing; give it one of {', '.join(_CHANGES)}")
        given = self.table(parts.get("set"), self.settable, "'set'")
        return PaperEdit(
            self.paper_name(parts["match"]),
            self.switch(parts.get("all"), "'all'"),
            {name: self.value(self.settable[name], value) for name, value in given.items()},
            self.texts(parts.get("add_topics"), "a topic"),
            self.texts(parts.get("remove_topics"), "a topic"),
            self.links(parts.get("add_links")),
            self.links(parts.get("remove_links")),
            self.switch(parts["hide"], "'hide'") if "hide" in parts else None,
        )

    def paper_name(self, node: Node) -> PaperName:
        if not isinstance(node, MappingNode):
            return PaperName(((ANY, self.text(node, "a paper's name")),), line_of(node))
        # YAML reads an unquoted "OwlNet: Counting Owls" as a table with one key, which is like none of ours.
        first_key = str(node.value[0][0].value) if node.value else ""
        if len(node.value) == 1 and not nearest_choice(first_key, NAME_KINDS):
            self.refuse(node, f"put quotes round a title that has a colon, or name one of {', '.join(NAME_KINDS)}")
        terms = self.table(node, NAME_KINDS, "a paper's name")
        if not terms:
            self.refuse(node, "a paper's name is empty")
        return PaperName(tuple((kind, self.text(value, f"'{kind}'")) for kind, value in terms.items()), line_of(node))

    def name_lists(self, section: Node | None, what: str, fewest: int) -> list[list[PaperName]]:
        lists = []
        for node in self.items(section):
            if fewest > 1 and not (isinstance(node, SequenceNode) and len(node.value) >= fewest):
                self.refuse(node, f"each entry of '{what}' must list two or more papers, as in '- [first, second]'")
            lists.append([self.paper_name(item) for item in self.items(node)])
        return [names for names in lists if names]

    def aliases(self, section: Node | None) -> list[AuthorAlias]:
        found: dict[str, AuthorAlias] = {}
        pairs = self.pairs(section, "'authors'")
        right_names = {name for name, *_ in pairs}
        for right_name, _, spellings in pairs:
            for node in self.items(spellings):
                alias = AuthorAlias(self.text(node, "an author's name"), right_name, line_of(node))
                if alias.spelling != right_name and alias.spelling in right_names:
                    self.refuse(node, f"'{alias.spelling}' is given both as a right name and as another spelling")
                earlier = found.setdefault(alias.spelling.casefold(), alias)
                if earlier.right_name != right_name:
                    self.refuse(node, f"'{alias.spelling}' is already a spelling of '{earlier.right_name}'")
        return list(found.values())

    def value(self, field: Field, node: Node) -> object:
        name, what = field.name, f"'{field.name}'"
        if is_blank(node):
            return None if field.own else CODECS[field.type].empty
        if field.type == "links":
            return self.links(node)
        if field.type == "rich":
            return RichText.parse(self.text(node, what) if name == "title" else self.paragraphs(node, what))
        if field.type in ("names", "choices"):
            return self.several(field, node)
        text = self.text(node, what)
        if name == "year":
            if not re.fullmatch("[12][0-9]{3}", text):
                self.refuse(node, f"'year' must be a year such as 2024, not '{text}'")
            return int(text)
        if name == "kind":
            return self.choice(node, WorkKind)
        if name in _ID_READERS:
            return _ID_READERS[name](text) or self.refuse(node, f"'{text}' is not a valid {what}")
        if field.type == "link":
            return self.address(node, in_pattern(field.url, text)).url
        try:
            return text if field.type in ("text", "choice") else read_value(field, text)
        except UnreadableValue as error:
            self.refuse(node, str(error))

    def several(self, field: Field, node: Node) -> tuple[object, ...]:
        """Read a field that has several values. A list is taken as written, and one line is split as a source's is."""
        if not isinstance(node, ScalarNode) or field.name == "topics":
            texts = [self.text(item, f"each of '{field.name}'") for item in self.items(node)]
            return tuple(map(guess_name, texts) if field.type == "names" else texts)
        text = self.text(node, f"'{field.name}'")
        if field.type == "names":
            return split_authors(text)
        separator = " ?[,;] ?" if field.name == "keywords" else " ?; ?"
        return tuple(filter(None, re.split(separator, text)))

    def links(self, section: Node | None) -> tuple[Link, ...]:
        return tuple(map(self.link, self.items(section)))

    def link(self, node: Node) -> Link:
        parts = self.table(node, Link._fields, "a link") if isinstance(node, MappingNode) else {"url": node}
        if "url" not in parts:
            self.refuse(node, "a link needs a 'url'")
        link = self.address(node, self.text(parts["url"], "a link"))
        if "label" in parts:
            link = labelled(link, self.text(parts["label"], "'label'"))
        if "kind" in parts:
            link = link._replace(kind=self.choice(parts["kind"], LinkKind))
        return link

    def address(self, node: Node, url: str) -> Link:
        """A web address, or the name of a file in some source's `files`."""
        if self.shelf.names and ":" not in url:
            with suppress(UnpublishableFile):
                path, self.files[path] = self.shelf.find(url)
                return Link(path, "pdf" if path.lower().endswith(".pdf") else "other")
        is_file_name = re.fullmatch(r"(?i)[^/]*\.(pdf|png|jpe?g|gif|webp|zip|pptx?|mp4)", url)
        elsewhere = f", nor a file in {' or '.join(self.shelf.names)}" if self.shelf.names else ""
        link = None if is_file_name else make_link(url)
        return link or self.refuse(node, f"'{url}' is not an http(s) address{elsewhere}")

    def choice(self, node: Node, kinds: object) -> Any:
        word = self.text(node, "'kind'")
        if word not in get_args(kinds):
            self.refuse(node, f"unknown kind '{word}'; {suggestion(word, get_args(kinds))}")
        return word
