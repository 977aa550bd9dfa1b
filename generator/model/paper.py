"""Records and papers. Their attributes are the field table: docs/architecture.md says how to add one."""

import dataclasses
from collections.abc import Container, Iterable
from dataclasses import dataclass, replace
from enum import IntEnum
from operator import attrgetter
from typing import Any, Literal, NamedTuple

from generator.model.addresses import paper_path
from generator.model.fields import CODECS, Field, FieldTable, declare, declared_in
from generator.model.identifiers import arxiv_lookup_id
from generator.model.link import Link, unique_links
from generator.model.name import Name
from generator.text import RichText

WorkKind = Literal["conference", "journal", "preprint", "book", "chapter", "thesis", "report", "other"]
# These have a number of their own, such as TR-12, which `issue` holds.
NUMBERED_KINDS: tuple[WorkKind, ...] = ("report", "thesis", "preprint", "other")
EDITORIAL_NOTICES = ("Retracted", "Withdrawn", "Expression of concern", "Corrected")  # The gravest first.


@dataclass(slots=True, kw_only=True)
class Work:
    """What the sources say about a paper. An empty value means unknown."""

    title: RichText = declare(
        "rich",
        """title, paper title, article title, document title, item title, primary title, title primary, title of paper,
        title of the paper, titles, titel, titre, titulo, titolo, tytuł, название, 标题, 题目, 题名, 篇名, 论文标题,
        论文题目, タイトル, 제목""",
        merge="title", page=True, row=True, searched=True, exported="always",
    )  # fmt: skip
    abstract: RichText = declare(
        "rich",
        """abstract, abstract note, paper abstract, abstract text, abstracts, notes abstract, abs, zusammenfassung,
        kurzfassung, resume, resumen, resumo, riassunto, samenvatting, аннотация, 摘要, 要旨, 概要, 초록""",
        merge="abstract", page=True, row=True, searched=True, exported="always",
    )  # fmt: skip
    authors: tuple[Name, ...] = declare(
        "names",
        """author full names, authors, author, author names, author name, author list, authors list, paper authors,
        speakers/authors, authors primary, authorships, authorships.author.display_name, creators, creator,
        author string, first authors, speakers, speaker, presenters, presenter, autoren, autor, autores, auteurs,
        auteur, autori, авторы, 作者, 著者, 저자""",
        merge="names", page=True, row=True, filter="author", searched=True, exported="always",
    )  # fmt: skip
    # The short name, for display.
    venue: str | None = declare(
        "choice",
        """venue, journaltitle, journal, booktitle, conference, container title, publication title, source title,
        journal name, journal title, journal/book, proceedings title, publication venue, periodical full,
        primary_location.source, primary_location.source.display_name, host venue, venue name, conference/journal,
        journal/conference, published in, publication, conf, secondary title, zeitschrift, konferenz, revue, revista,
        期刊, 会议, publication name, conference or journal, journal or conference, outlet,
        proceedings, 刊名, 文献来源""",
        merge="publication", page=True, row=True, filter="venue", searched=True, exported="always",
    )  # fmt: skip
    year: int | None = declare(
        "number",
        """year, publication year, pub year, year published, year of publication, published year, yr, jahr, annee, ano,
        anno, jaar, publish year, release year, год, 年份, 年""",
        merge="publication", page=True, row=True, filter="year", sort=True, searched=True, exported="always",
    )  # fmt: skip
    # Set only when it says more than a year.
    date: str | None = declare(
        "date",
        """issued, publication date, date published, published, published date, published at, pub date, date,
        published print, published online, date of publication, cover date, datum, fecha, publish date, issue date,
        release date, online date, first published, posted, posted date, 发表时间, 发表日期, 出版日期""",
        merge="publication", follows="year", page=True, sort=True,
    )  # fmt: skip
    # "Oral", "Spotlight", "Poster", ...
    status: str | None = declare(
        "choice",
        "status, presentation, presentation type, event type, pubtype, paper status, custom.status",
        merge="publication", page=True, row=True, filter="status",
    )  # fmt: skip
    kind: WorkKind | None = declare(
        "choice",
        """kind, item type, entry type, reference type, doctype, document type, publication type, publication types,
        type, content type""",
        merge="publication", filter="kind",
    )  # fmt: skip
    # As the sources spell them.
    keywords: tuple[str, ...] = declare(
        "choices",
        """keywords, author keywords, keyword, key words, manual tags, tags, index keywords, keywords plus, index terms,
        keywords.display_name, emtree medical index terms (major focus), ieee terms, mesh terms, subject, subjects,
        subject areas, fields of study, categories, category, topic, schlagworter, schlusselworter, stichworter,
        mots-cles, palabras clave, palavras-chave, ключевые слова, 关键词, キーワード""",
        merge="all", exported="always",
    )  # fmt: skip
    # Their headings are in readers/headings.toml, since each kind of link has its own.
    links: tuple[Link, ...] = declare("links", merge="links", page=True, row=True, exported="always")
    # Bare and in lower case.
    doi: str | None = declare(
        "text",
        "doi, externalIds.DOI, item doi, doi link, doi url, doi number, digital object identifier, prism:doi",
        merge="doi",
    )
    # Bare, without a version.
    arxiv: str | None = declare(
        "text", "arxiv, arxiv id, externalIds.ArXiv, arxiv url, arxiv link, arxiv number, custom.arxiv"
    )
    openreview: str | None = declare(
        "text", "openreview, openreview id, forum, openreview url, openreview link, forum id, forum url"
    )
    volume: str | None = declare("text", "volume, vol, journal volume, biblio.volume", merge="publication")
    issue: str | None = declare("text", "issue, issue number, journal issue, biblio.issue", merge="publication")
    pages: str | None = declare("text", "pages, page, page range, journal.pages", merge="publication")
    publisher: str | None = declare("text", "publisher, publisher name", merge="publication")
    # What has become of it since: one of EDITORIAL_NOTICES, with the DOI and the date of the announcement.
    editorial_notice: str | None = declare("choice", "editorial notice", merge="publication", page=True, row=True)
    notice_doi: str | None = declare("text", "notice doi", merge="publication", follows="editorial_notice", page=True)
    notice_date: str | None = declare("date", "notice date", merge="publication", follows="editorial_notice", page=True)

    # What the curator added. A category is a path, such as "Vision > Tracking": see addresses.py.
    categories: tuple[str, ...] = declare(
        "choices",
        "category paths, categories, category, kategorie, categorie, categoria, 分类, 类别",
        merge="all", page=True, row=True, filter="category", searched=True,
    )  # fmt: skip
    sessions: tuple[str, ...] = declare(
        "choices", "sessions, session, session name, session title", merge="all", page=True, filter="session"
    )
    award: str | None = declare("text", "award name, award, awards, prize", page=True, row=True, searched=True)
    selected: bool = declare("flag", "selected, featured", page=True, filter="selected")
    image: str | None = declare("link", "image, image url, preview, thumbnail, teaser, picture", page=True, row=True)
    # No heading means this unless the owner says so, since a column of notes is usually private.
    note: RichText = declare("rich", merge="all", page=True, row=True, searched=True)
    fields: dict[str, Any] = declare("table")  # The values of the owner's own fields, by name.

    # What a citation needs, in the source's own words.
    cite_as: str | None = declare("text", "citation key, citekey, bibkey, bibtex key", exported="never")
    entry_type: str | None = declare("text", merge="publication", follows="kind")  # BibTeX's, as in "mastersthesis".
    booktitle: str | None = declare("text", "booktitle, proceedings title", merge="publication", follows="venue")
    journal: str | None = declare(
        "text", "journaltitle, journal, journal name, journal title", merge="publication", follows="venue"
    )
    school: str | None = declare("text", merge="publication", follows="venue")
    institution: str | None = declare("text", merge="publication", follows="venue")
    editors: tuple[Name, ...] = declare("names", "editors, editor", merge="publication")
    book_series: str | None = declare("text", merge="publication", follows="venue")
    how_published: str | None = declare("text", merge="publication", follows="venue")
    work_type: str | None = declare("text", merge="publication", follows="kind")  # As in "Bachelor's thesis".
    # These five avoid BibTeX's names: a column called "address" or "organization" is usually an author's.
    book_edition: str | None = declare("text", "edition", merge="publication")
    book_chapter: str | None = declare("text", "chapter number", merge="publication")
    book_isbn: str | None = declare("text", "isbn", merge="publication")
    publisher_place: str | None = declare("text", "publisher place, publisher location", merge="publication")
    issuing_body: str | None = declare("text", merge="publication", follows="venue")
    citation_note: str | None = declare("text", merge="publication", follows="venue")  # Of an unpublished work.
    publication_state: str | None = declare("text", merge="publication", follows="year")  # Such as "in press".
    venue_is_label: bool = declare("flag", merge="publication", follows="venue")  # Such as "PhD": shown, never cited.
    et_al_after: int | None = declare("number", follows="authors")  # How many authors came before "and others".


class Origin(NamedTuple):
    """Where a record was read. Never published."""

    file: str
    line: int


class SourceRank(IntEnum):
    """Where a record comes from. The values of a later rank only fill the gaps of an earlier one."""

    OWNER = 0
    CURATOR = 1  # A list that people keep elsewhere, such as a published spreadsheet.
    SERVICE = 2


@dataclass(slots=True, kw_only=True)
class Record(Work):
    """One entry of one source, cleaned. It has a title, an abstract or both."""

    origin: Origin
    source_key: str | None = None  # The source's own name for it, such as a BibTeX key.
    digest: bytes = b""  # Equal digests mean equal fields, wherever the record stands: a cache key.
    rank: SourceRank = SourceRank.OWNER
    as_given: "Record | None" = None  # What the source itself said, if the rest was looked up by id.
    # Hashes of its title and abstract, which merging leaves here for the ledger.
    signature: tuple[bytes, ...] = dataclasses.field(default=(), init=False, repr=False, compare=False)


@dataclass(slots=True, kw_only=True)
class Paper(Work):
    """One published page: merged records, then corrections, then what we infer."""

    id: str = declare("text", page=True, row=True, exported="always")  # Such as "flashfftconv-k3x9a2".
    former_ids: tuple[str, ...] = declare("choices", page=True, row=True, exported="never")  # They now lead here.
    citation_key: str | None = declare("text")  # The source's key, where that is cited in place of the id.
    added: str | None = declare("date", exported="never")  # The day of its first build.
    title_derived: bool = declare("flag", page=True, row=True, exported="always")
    gist: str | None = declare("text", row=True, exported="never")  # Under a derived title: what the paper does.
    # Strongest first.
    topics: tuple[str, ...] = declare("choices", page=True, row=True, filter="topic", searched=True, exported="always")
    evidence: dict[str, tuple[str, ...]] = declare("table", page=True, exported="never")  # Each topic's phrases.
    # The keywords, each in the spelling that the whole collection shares.
    shown_keywords: tuple[str, ...] = declare("choices", page=True, filter="keyword", searched=True, exported="never")
    related: tuple[str, ...] = declare("choices", page=True, exported="always")  # Ids, nearest first.
    formatted_reference: str | None = declare("text", row=True, exported="never")  # HTML, in the `citation_style`.
    # How many works cite it, and the day on which OpenAlex said so.
    openalex_count: int | None = declare("number", page=True, row=True, sort=True, exported="never")
    openalex_date: str | None = declare("date", page=True, row=True, exported="never")
    cited_papers: tuple[str, ...] = declare("choices", page=True, exported="never")  # Ids, newest first.
    citing_papers: tuple[str, ...] = declare("choices", page=True, exported="never")

    openalex_works: tuple[int, ...] = ()  # OpenAlex's numbers for its versions.
    cited_works: tuple[int, ...] = ()  # Those for the works that it cites within the collection.
    batch: int = 0  # How many earlier builds added papers on the day that it was `added`.
    short_title: RichText | None = None  # Of a derived title: the form that ids are made from.
    records: tuple[Record, ...] = ()
    digest: bytes = b""  # Covers every field of Work, after merging and corrections: a cache key.
    corrected: frozenset[str] = frozenset()  # The fields that corrections have set or emptied.
    hidden_as: tuple[str, ...] = ()  # The ledger's keys for the names under which the corrections hide it.
    added_topics: tuple[str, ...] = ()  # These three come from corrections.
    removed_topics: tuple[str, ...] = ()
    fixed_topics: tuple[str, ...] | None = None

    @property
    def path(self) -> str:
        return paper_path(self.id)

    @property
    def arrival(self) -> tuple[str, int]:
        """Greater for a paper that was added later."""
        return self.added or "", self.batch

    @property
    def code_url(self) -> str | None:
        return next((link.url for link in self.links if link.kind == "code"), None)

    def key(self, fields: Iterable[Field]) -> tuple[Any, ...]:
        """Plain data that changes whenever one of these fields does. The digest stands for all that sources give."""
        return self.digest, self.title.source, *[getattr(self, each.name) for each in fields if each.inferred]


WORK_FIELDS = tuple(declared_in(Work))
BUILT_IN = (*WORK_FIELDS, *(replace(each, inferred=True) for each in declared_in(Paper)[len(WORK_FIELDS) :]))

Packed = dict[str, Any]
_CODEC_OF = {each.name: CODECS[each.type] for each in BUILT_IN}
_WORK_VALUES = attrgetter(*(each.name for each in WORK_FIELDS))
_PAPER_VALUES = attrgetter(*_CODEC_OF)


def work_values(work: Work) -> dict[str, Any]:
    return dict(zip(_CODEC_OF, _WORK_VALUES(work), strict=False))


def pack(work: Work) -> Packed:
    """Every declared field as plain data. A paper's records stay behind, since they name the owner's files."""
    values = (_PAPER_VALUES if isinstance(work, Paper) else _WORK_VALUES)(work)
    return pack_values(zip(_CODEC_OF, values, strict=False))


def pack_values(values: Iterable[tuple[str, Any]]) -> Packed:
    return {name: _CODEC_OF[name].pack(value) for name, value in values if value or type(value) in (int, float)}


def unpack(packed: Packed) -> dict[str, Any]:
    """The arguments from which a Record or Paper is made again."""
    return {name: _CODEC_OF[name].unpack(value) for name, value in packed.items()}


def ids_of(work: Work) -> list[str]:
    """The ids by which a work can be looked up. The DOI comes first, since it describes the published version."""
    found = [f"doi:{work.doi}"] if work.doi else []
    if work.arxiv:
        found.append(arxiv_lookup_id(work.arxiv))
    return found


def has_gaps(work: Work) -> bool:
    """Whether it is worth asking a service about."""
    has_page = any(link.kind in ("paper", "pdf") for link in work.links)
    return not (work.title and work.abstract and work.authors and work.venue and work.year and has_page)


def fill_gaps(work: Work, other: Work, table: FieldTable, settled: Container[str] = ()) -> None:
    """Fill what a work lacks from another account of it. The `settled` fields stay as they are, even if empty."""
    differing = {name for name in ("venue", "year") if _differ(getattr(work, name), getattr(other, name))}
    # A conference paper must not get its preprint's year. Under one DOI, two venues are two spellings.
    same_publication = work.doi and work.doi == other.doi and other.kind != "preprint"
    elsewhere = differing and not same_publication
    for field in table.given:
        if field.name in settled or not field.is_known(other):
            continue
        if field.merge == "publication" and (elsewhere or field.follows in differing or field.follows in settled):
            continue
        if not field.is_known(work):
            field.set(work, field.of(other))
        elif field.merge == "links":
            field.set(work, unique_links((*field.of(work), *field.of(other))))
        elif field.merge == "all" and field.name != "keywords":  # A service's subject codes would dilute those.
            field.set(work, tuple(dict.fromkeys((*field.of(work), *field.of(other)))))


def _differ(first: object, second: object) -> bool:
    return bool(first and second) and str(first).casefold() != str(second).casefold()
