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
from generator.readers.formats.lists.details import details_of, is_paper_link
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


class SectionChoice:
    def __init__(self, document: Document) -> None:
        self._document = document

    def is_asked_for(self, headings: Sequence[str]) -> bool:
        """Whether the owner names this very section, which is then read whatever it looks like."""
        return any(_ends_with(headings, name) for name in self._document.sections)

    def reason_to_skip(self, headings: Sequence[str]) -> str | None:
        if name := next((name for name in self._document.skip_sections if _is_under(headings, name)), None):
            return f"skip_sections leaves out '{name}'"
        if self._document.sections and not any(_is_under(headings, name) for name in self._document.sections):
            return "it is under no heading that the sections option names"
        return None

    def report_unknown(self, paths: Iterable[Sequence[str]]) -> None:
        """A misspelt name would otherwise publish what was to be left out, without a word."""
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
    """Each entry, with the reason why it is no paper. Prose is no entry."""
    contents = contents_among(entries)
    possible = [entry for entry in entries if entry not in contents and _may_be_a_paper(entry)]
    announcements = announcements_among(possible, contents, choice)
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
    """A few words are only a method's name in a table of results, and only a label before a row of papers."""
    if not entry.titles or is_housekeeping(entry.details.title):
        return False
    line = entry.lines[entry.titles[0].line]
    papers = [link for link in line.styled("link") if is_paper_link(LinkTarget("url", link.url))]
    is_row = any(line.text[one.end : other.start].strip() == "," for one, other in pairwise(papers))
    is_result = entry.node.block.tag == SCORES and line.field_name != "title"
    return word_count(entry.details.title) > (4 if is_row else 3 if is_result else 0)


def _papers_among(entries: list[ListEntry], parser: PlaceParser, choice: SectionChoice) -> set[ListEntry]:
    runs: dict[object, list[ListEntry]] = defaultdict(list)
    for entry in entries:
        if not entry.section.is_housekeeping or _is_misfiled(entry) or choice.is_asked_for(entry.section.headings):
            runs[entry.section.headings, entry.node.block.kind].append(entry)
    shown = [entry for run in runs.values() for entry in run if entry.details.evidence > 1]
    usual_shares = pattern_shares([entry.titles[0] for entry in shown], {})
    has_authors = 3 * sum(bool(entry.details.authors) for entry in shown) > len(shown)
    stand_alone = sum(stands_alone(entry.titles[0], entry.lines) for entry in shown) > 0.85 * len(shown)
    papers: set[ListEntry] = set()
    for run in runs.values():
        shares = pattern_shares([entry.titles[0] for entry in run], usual_shares)
        for entry in run:
            title = best_title(entry.titles, shares)
            _retitle(entry, with_subtitle(title, entry.lines, parser) if stand_alone else title, parser)
        _settle_authors(run, has_authors)
        is_asked_for = choice.is_asked_for(run[0].section.headings) and run[0].node.block.kind != "paragraph"
        among_papers = _is_run_of_papers(
            run, has_usual_pattern=not shown or usual_shares.get(run[0].titles[0].pattern, 0) > 0.2
        )
        papers.update(entry for entry in run if is_asked_for or _is_paper(entry, among_papers))
    return papers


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
    if title[2:] != entry.titles[0][2:]:
        entry.details = details_of(entry.lines, title, parser)
    entry.titles = [title]


def _settle_authors(run: list[ListEntry], has_authors: bool) -> None:
    """A few capitalised words are names where the neighbours have names."""
    has_authors = has_authors or 3 * sum(bool(entry.details.authors) for entry in run) > len(run)
    has_authors = has_authors or len({tuple(entry.details.possible_authors) for entry in run}) > max(2, 0.7 * len(run))
    firsts = [entry.details.authors[0] for entry in run if isinstance(entry.details.authors, list)]
    has_venues = any(place.venue and place.is_sure for entry in run for place in entry.details.places)
    cites_families = not has_venues and 2 * sum(" " not in name for name in firsts) > len(firsts)
    for entry in run:
        details = entry.details
        if details.possible_authors and has_authors and not details.authors:
            details.authors = details.possible_authors
        elif details.possible_authors:
            details.notes.insert(0, ", ".join(details.possible_authors))
        elif has_authors and not details.authors and details.places and not details.places[0].is_sure:
            place = details.places[0]  # In "Ann Lee 2020", the words are no venue if the others have authors there.
            if (byline := byline_at(place.venue, 0, len(place.venue))) and byline.end == len(place.venue):
                details.authors, details.places[0] = byline.names, place._replace(venue="")
            elif cites_families and place.venue.isalpha() and place.venue.istitle():
                details.authors, details.places[0] = [place.venue], place._replace(venue="")


def _is_run_of_papers(run: list[ListEntry], has_usual_pattern: bool) -> bool:
    section, kind = run[0].section, run[0].node.block.kind
    shown = sum(map(_has_own_evidence, run))
    if kind == "paragraph" and shown < 3 and not all(entry.node.is_set_off for entry in run):
        return False
    if shown >= (0.6 if section.is_for_resources else 0.3) * len(run):
        return True
    # Without evidence of their own, entries must look like the list's papers.
    if section.is_for_resources or kind == "paragraph" or not (has_usual_pattern or section.places):
        return False
    likely = [entry for entry in run if entry.titles[0].score > 0.75]
    likely = [entry for entry in likely if entry.details.evidence or _is_called_a_title(entry)]
    return bool(section.places) or len(likely) >= 0.7 * len(run)


def _has_own_evidence(entry: ListEntry) -> bool:
    """Among tools and journals, a year or a link to a publisher is not enough."""
    details = entry.details
    if not entry.section.is_for_resources:
        return details.evidence > 1
    if details.targets and all(target.field == "video" or "youtu" in target.url for target in details.targets):
        return False
    if details.evidence > 2:
        return True
    if details.has_paper_link:
        return word_count(details.title) > 1 and any(
            _DOCUMENT.search(f"{link.url} {link.label}") for link in details.targets
        )
    # A workshop or a course has a venue and a year too, and a site of its own.
    is_dated = any(place.date for place in details.places)
    return is_dated and details.evidence > 1 and bool(details.authors or not details.targets)


def _is_paper(entry: ListEntry, among_papers: bool) -> bool:
    details, score, kind = entry.details, entry.titles[0].score, entry.node.block.kind
    if kind == "paragraph" and not entry.node.is_set_off:
        return score > 0.3 and (entry.node.own.evidence > 2 or (among_papers and details.evidence > 1))
    if _has_own_evidence(entry):
        return details.has_paper_link or score > 0.2
    if details.targets or details.evidence or kind == "row":
        return among_papers and score > 0.2
    return among_papers and score > 0.45 and kind != "paragraph"


def _is_called_a_title(entry: ListEntry) -> bool:
    """By its label or its column, or by a link to a site where a paper could be."""
    if entry.lines[entry.titles[0].line].field_name == "title":
        return True
    first = "".join(target.url for target in entry.details.targets[:1])
    return entry.titles[0].marking == "link" and first.startswith("http") and not _NO_PAPER_THERE.search(first)


def _is_misfiled(entry: ListEntry) -> bool:
    """Some lists put their papers straight under "Contents"."""
    return is_contents(entry.section.headings[-1]) and entry.details.evidence > 1 and bool(entry.titles)


def contents_among(entries: Sequence[ListEntry]) -> set[ListEntry]:
    """Lines that lead within the page, and those among them that lead nowhere."""
    unlinked: dict[tuple[str, ...], list[ListEntry]] = defaultdict(list)
    for entry in entries:
        if not entry.details.targets and entry.node.block.kind != "code":
            unlinked[entry.section.headings].append(entry)
    contents: set[ListEntry] = set()
    for run in unlinked.values():
        linked = [entry for entry in run if _leads_within_page(entry)]
        contents.update(linked)
        if 2 * len(linked) > len(run):
            contents.update(entry for entry in run if not entry.details.authors)
    return contents


def _leads_within_page(entry: ListEntry) -> bool:
    links = [link for line in entry.node.block.all_lines() for link in line.styled("link")]
    return bool(links) and all(link.url.startswith("#") for link in links)


def announcements_among(entries: list[ListEntry], contents: set[ListEntry], choice: SectionChoice) -> set[ListEntry]:
    """An event has a venue and a date, as a paper has. It says what it is, or it stands above the list's contents."""
    start = min((entry.node.block.number for entry in contents), default=0)
    if len(contents) < 3 or 2 * sum(entry.node.block.number < start for entry in entries) > len(entries):
        start = 0
    return {
        entry
        for entry in entries
        if not (entry.details.has_paper_link or entry.details.authors or choice.is_asked_for(entry.section.headings))
        and (entry.node.block.number < start or _EVENT.search(entry.node.text))
    }
