"""Decides which entries are papers, and reads each by the pattern of its neighbours."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from generator.model.addresses import names_in
from generator.model.problem import suggestion
from generator.readers.entry import Document, Skipped
from generator.readers.formats.lists.bylines import byline_at
from generator.readers.formats.lists.decorations import LinkTarget
from generator.readers.formats.lists.details import EntryDetails, details_of, is_paper_link
from generator.readers.formats.lists.entries import ListEntry, is_contents, is_housekeeping
from generator.readers.formats.lists.markup import word_count
from generator.readers.formats.lists.outline import SCORES
from generator.readers.formats.lists.places import PlaceParser
from generator.readers.formats.lists.titles import TitleSpan, best_title, pattern_shares, stands_alone, with_subtitle
from generator.readers.headings import squash

_DOCUMENT = re.compile(r"(?i)arxiv|doi\b|pdf|openreview|aclanthology|/abs/|/document/|paper\b|/papers/\w")
_NO_PAPER_THERE = re.compile(r"github\.com|youtu|medium\.com|wikipedia\.org|twitter\.com|//x\.com|zhihu|\bblogs?\b")
_NOT_A_PAPER = "not taken for a paper: it has no title with a link to a paper, a venue or authors"

_EVENT = re.compile(r"(?i)\b(?:deadline:|leaderboard\b|(?:19|20)\d\d (?:workshops?|tutorials?) on\b)")


class _Threshold:
    """The numbers by which entries are judged. A run is the entries of one kind of block under one heading."""

    # Words that a title must exceed.
    WORDS_BEFORE_PAPER_LINKS = 4  # Fewer are only a label for the links.
    WORDS_IN_RESULTS_TABLE = 3  # Fewer are only a method's name.
    # Scores that a title must exceed.
    SCORE_WITH_DETAILS = 0.2
    SCORE_IN_PARAGRAPH = 0.3
    SCORE_ALONE = 0.45
    SCORE_OF_LIKELY_TITLE = 0.75
    # Shares of the entries that have evidence of being papers, in the whole file.
    SHARE_STANDING_ALONE = 0.85  # Above it, a title is taken to fill its line.
    SHARE_OF_USUAL_PATTERN = 0.2
    # Shares of a run.
    SHARE_WITH_AUTHORS = 1 / 3  # Above it, here or in the file, capitalised words are taken for names.
    SHARE_WITH_DISTINCT_NAMES = 0.7
    SHARE_WITH_EVIDENCE = 0.3
    SHARE_WITH_EVIDENCE_AMONG_RESOURCES = 0.6
    SHARE_WITH_LIKELY_TITLES = 0.7
    # The least numbers of entries that make a pattern.
    DISTINCT_NAMES = 3
    PARAGRAPHS_WITH_EVIDENCE = 3
    LINES_OF_CONTENTS = 3


class SectionChoice:
    """Applies a source's options `sections` and `skip_sections`."""

    def __init__(self, document: Document) -> None:
        self._document = document

    def is_asked_for(self, headings: Sequence[str]) -> bool:
        """Whether the owner names this very section, which is then read whatever it looks like."""
        return any(_ends_with(headings, name) for name in self._document.sections)

    def reason_to_skip(self, headings: Sequence[str]) -> str | None:
        for name in self._document.skip_sections:
            if _is_under(headings, name):
                return f"skip_sections leaves out '{name}'"
        if self._document.sections and not any(_is_under(headings, name) for name in self._document.sections):
            return "it is under no heading that the sections option names"
        return None

    def report_unknown(self, paths: Iterable[Sequence[str]]) -> None:
        """Warns of each name that matches no heading. A misspelt one would publish what was to be left out."""
        known = set(map(tuple, paths))
        for option in ("sections", "skip_sections"):
            for name in getattr(self._document, option):
                if not any(_is_under(path, name) for path in known):
                    hint = suggestion(name, {heading for path in known for heading in path})
                    message = f"has no entries under a heading '{name}', which {option} names"
                    self._document.report(None, f"{message}; {hint}" if hint.endswith("?") else message)


def _is_under(headings: Sequence[str], name: str) -> bool:
    return any(_ends_with(headings[:depth], name) for depth in range(1, len(headings) + 1))


def _ends_with(headings: Sequence[str], name: str) -> bool:
    wanted = [squash(part) or part for part in names_in(name)]
    return [squash(heading) or heading for heading in headings[-len(wanted) :]] == wanted


def judge_entries(
    entries: Sequence[ListEntry], parser: PlaceParser, choice: SectionChoice
) -> Iterator[tuple[ListEntry, Skipped | None]]:
    """Yields each entry with None if it is a paper, or else with the reason why not. Plain prose is passed over."""
    contents = _contents_among(entries)
    possible = [entry for entry in entries if entry not in contents and _may_be_a_paper(entry)]
    announcements = _announcements_among(possible, contents, choice)
    papers = _papers_among([entry for entry in possible if entry not in announcements], parser, choice)
    for entry in entries:
        block = entry.node.block
        if entry in papers:
            yield entry, None
        elif entry in contents:
            yield entry, Skipped(block.number, "a line of the contents", "note")
        elif block.kind != "paragraph" or entry.node.is_set_off or entry.details.has_paper_link:
            yield entry, _why_not(entry, is_among_papers=bool(entry.section.categories or entry.section.places))


def _may_be_a_paper(entry: ListEntry) -> bool:
    """Whether the entry has a title, and one that is long enough for where it stands."""
    if not entry.titles or is_housekeeping(entry.details.title):
        return False
    line = entry.lines[entry.titles[0].line]
    length = word_count(entry.details.title)
    papers = [link for link in line.styled("link") if is_paper_link(LinkTarget("url", link.url))]
    if any(line.text[one.end : other.start].strip() == "," for one, other in pairwise(papers)):
        return length > _Threshold.WORDS_BEFORE_PAPER_LINKS
    if entry.node.block.tag == SCORES and line.field_name != "title":
        return length > _Threshold.WORDS_IN_RESULTS_TABLE
    return length > 0


def _papers_among(entries: list[ListEntry], parser: PlaceParser, choice: SectionChoice) -> set[ListEntry]:
    """Learns how the file writes its clear papers, then settles each run's titles and authors, and judges it."""
    runs = _runs(entries, choice)
    clear = [entry for run in runs for entry in run if entry.details.shows_paper]
    usual_shares = pattern_shares([entry.titles[0] for entry in clear], {})
    file_has_authors = _often_have_authors(clear)
    standing_alone = sum(stands_alone(entry.titles[0], entry.lines) for entry in clear)
    titles_fill_lines = standing_alone > _Threshold.SHARE_STANDING_ALONE * len(clear)

    papers: set[ListEntry] = set()
    for run in runs:
        shares = pattern_shares([entry.titles[0] for entry in run], usual_shares)
        for entry in run:
            title = best_title(entry.titles, shares)
            if titles_fill_lines:
                title = with_subtitle(title, entry.lines, parser)
            _retitle(entry, title, parser)
        _settle_authors(run, file_has_authors)
        first = run[0]
        if choice.is_asked_for(first.section.headings) and first.node.block.kind != "paragraph":
            papers.update(run)
            continue
        is_usual = usual_shares.get(first.titles[0].pattern, 0) > _Threshold.SHARE_OF_USUAL_PATTERN
        among_papers = _is_run_of_papers(run, has_usual_pattern=is_usual or not clear)
        papers.update(entry for entry in run if _is_paper(entry, among_papers))
    return papers


def _runs(entries: list[ListEntry], choice: SectionChoice) -> list[list[ListEntry]]:
    """Groups entries by heading and kind of block, leaving out sections such as "News" and "Licence"."""
    runs: dict[object, list[ListEntry]] = defaultdict(list)
    for entry in entries:
        if not entry.section.is_housekeeping or _is_misfiled(entry) or choice.is_asked_for(entry.section.headings):
            runs[entry.section.headings, entry.node.block.kind].append(entry)
    return list(runs.values())


def _often_have_authors(entries: list[ListEntry]) -> bool:
    return sum(bool(entry.details.authors) for entry in entries) > _Threshold.SHARE_WITH_AUTHORS * len(entries)


def _why_not(entry: ListEntry, is_among_papers: bool) -> Skipped:
    block = entry.node.block
    if block.kind == "code":
        return Skipped(block.number, "a block of code is not read for papers", "note")
    if entry.section.is_housekeeping:
        return Skipped(block.number, f"the section '{entry.section.headings[-1]}' is not read for papers", "note")
    if is_among_papers and block.kind != "paragraph" and entry.details.has_paper_link and not entry.titles:
        return Skipped(block.number, "links to a paper, but no title was found; put the title in bold")
    return Skipped(block.number, _NOT_A_PAPER, "note")


def _retitle(entry: ListEntry, title: TitleSpan, parser: PlaceParser) -> None:
    if title.position != entry.titles[0].position:
        entry.details = details_of(entry.lines, title, parser)
    entry.titles = [title]


def _settle_authors(run: list[ListEntry], file_has_authors: bool) -> None:
    """Takes doubtful capitalised words for names where the neighbours have names, and otherwise for a note."""
    distinct = len({tuple(entry.details.possible_authors) for entry in run})
    names_vary = distinct >= _Threshold.DISTINCT_NAMES and distinct > _Threshold.SHARE_WITH_DISTINCT_NAMES * len(run)
    has_authors = file_has_authors or names_vary or _often_have_authors(run)
    cites_families = _cites_family_names(run)
    for entry in run:
        details = entry.details
        lacks_authors = has_authors and not details.authors
        if details.possible_authors and lacks_authors:
            details.authors = details.possible_authors
        elif details.possible_authors:
            details.notes.insert(0, ", ".join(details.possible_authors))
        elif lacks_authors and details.places and not details.places[0].is_sure:
            _take_venue_for_authors(details, cites_families)


def _cites_family_names(run: list[ListEntry]) -> bool:
    """Whether a run names no venues, and most of its first authors by one word, as in "Lee 2020"."""
    if any(entry.details.has_sure_venue for entry in run):
        return False
    first_authors = [entry.details.authors[0] for entry in run if isinstance(entry.details.authors, list)]
    return sum(" " not in name for name in first_authors) > len(first_authors) / 2


def _take_venue_for_authors(details: EntryDetails, cites_families: bool) -> None:
    """Reads the words of "Ann Lee 2020" as authors instead of a venue, if they can be names."""
    words = details.places[0].venue
    byline = byline_at(words, 0, len(words))
    if byline and byline.end == len(words):
        details.authors = byline.names
    elif cites_families and words.isalpha() and words.istitle():
        details.authors = [words]
    else:
        return
    details.places[0] = details.places[0]._replace(venue="")


def _is_run_of_papers(run: list[ListEntry], has_usual_pattern: bool) -> bool:
    section, kind = run[0].section, run[0].node.block.kind
    with_evidence = sum(map(_has_own_evidence, run))
    is_prose = kind == "paragraph" and not all(entry.node.is_set_off for entry in run)
    if is_prose and with_evidence < _Threshold.PARAGRAPHS_WITH_EVIDENCE:
        return False
    if section.is_for_resources:
        return with_evidence >= _Threshold.SHARE_WITH_EVIDENCE_AMONG_RESOURCES * len(run)
    if with_evidence >= _Threshold.SHARE_WITH_EVIDENCE * len(run):
        return True
    if kind == "paragraph":
        return False
    if section.places:
        return True
    # Without evidence of their own or a dated heading, entries must look like the list's papers.
    return has_usual_pattern and sum(map(_has_likely_title, run)) >= _Threshold.SHARE_WITH_LIKELY_TITLES * len(run)


def _has_likely_title(entry: ListEntry) -> bool:
    is_supported = entry.details.evidence > 0 or _is_called_a_title(entry)
    return is_supported and entry.titles[0].score > _Threshold.SCORE_OF_LIKELY_TITLE


def _has_own_evidence(entry: ListEntry) -> bool:
    """Whether an entry shows by itself that it is a paper. Among tools and journals, that takes more."""
    details = entry.details
    if not entry.section.is_for_resources:
        return details.shows_paper
    if details.targets and all(target.field == "video" or "youtu" in target.url for target in details.targets):
        return False
    if details.proves_paper:
        return True
    if details.has_paper_link:
        return word_count(details.title) > 1 and any(
            _DOCUMENT.search(f"{link.url} {link.label}") for link in details.targets
        )
    # A workshop or a course has a venue and a year too, and a site of its own.
    return details.is_dated and details.shows_paper and bool(details.authors or not details.targets)


def _is_paper(entry: ListEntry, among_papers: bool) -> bool:
    details, score, kind = entry.details, entry.titles[0].score, entry.node.block.kind
    if kind == "paragraph" and not entry.node.is_set_off:
        has_evidence = entry.node.own.proves_paper or (among_papers and details.shows_paper)
        return has_evidence and score > _Threshold.SCORE_IN_PARAGRAPH
    if _has_own_evidence(entry):
        return details.has_paper_link or score > _Threshold.SCORE_WITH_DETAILS
    if details.targets or details.evidence or kind == "row":
        return among_papers and score > _Threshold.SCORE_WITH_DETAILS
    return among_papers and score > _Threshold.SCORE_ALONE and kind != "paragraph"


def _is_called_a_title(entry: ListEntry) -> bool:
    """Whether its label, its column or a link to a site that may hold papers marks the words as a title."""
    if entry.lines[entry.titles[0].line].field_name == "title":
        return True
    first = "".join(target.url for target in entry.details.targets[:1])
    return entry.titles[0].marking == "link" and first.startswith("http") and not _NO_PAPER_THERE.search(first)


def _is_misfiled(entry: ListEntry) -> bool:
    """Whether it is a paper that stands straight under "Contents", as in some lists."""
    return is_contents(entry.section.headings[-1]) and entry.details.shows_paper and bool(entry.titles)


def _contents_among(entries: Sequence[ListEntry]) -> set[ListEntry]:
    """Finds the lines of a table of contents: those that link within the page, and unlinked ones among them."""
    unlinked: dict[tuple[str, ...], list[ListEntry]] = defaultdict(list)
    for entry in entries:
        if not entry.details.targets and entry.node.block.kind != "code":
            unlinked[entry.section.headings].append(entry)
    contents: set[ListEntry] = set()
    for run in unlinked.values():
        linked = [entry for entry in run if _leads_within_page(entry)]
        contents.update(linked)
        if len(linked) > len(run) / 2:
            contents.update(entry for entry in run if not entry.details.authors)
    return contents


def _leads_within_page(entry: ListEntry) -> bool:
    links = [link for line in entry.node.block.all_lines() for link in line.styled("link")]
    return bool(links) and all(link.url.startswith("#") for link in links)


def _announcements_among(entries: list[ListEntry], contents: set[ListEntry], choice: SectionChoice) -> set[ListEntry]:
    """Finds events, which have a venue and a date as papers do. They name themselves, or stand above the contents."""
    contents_line = min((entry.node.block.number for entry in contents), default=0)
    above = {entry for entry in entries if entry.node.block.number < contents_line}
    contents_open_the_list = len(contents) >= _Threshold.LINES_OF_CONTENTS and len(above) <= len(entries) / 2
    announcements = set()
    for entry in entries:
        if entry.details.has_paper_link or entry.details.authors or choice.is_asked_for(entry.section.headings):
            continue
        if (contents_open_the_list and entry in above) or _EVENT.search(entry.node.text):
            announcements.add(entry)
    return announcements
