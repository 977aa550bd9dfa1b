"""Parses BibTeX into entries with their macros expanded. bibtexparser splits the text, and we mend what it rejects."""

import logging
import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from bibtexparser import model
from bibtexparser.splitter import Splitter

from generator.model.problem import InputError
from generator.readers import limits
from generator.readers.decoding import read_unpacked
from generator.readers.discovery import DiscoveredFile, inner_name
from generator.readers.entry import Document, Skipped
from generator.readers.formats import FORMAT_NAMED
from generator.readers.normalise.venues import VenueTable
from generator.text.months import MONTH_NAMES

logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)  # We report its failures ourselves, with the file's name.
_COMMENTED_OUT = re.compile(r"[ \t]*%[% \t]*(?:@\w+|[\w-]+\s*=|[})],?\s*$)")
_COMMENT = re.compile(r"(?m)^[ \t]*%.*|(?<=[}\"\d],)[ \t]*%.*")
_COMMENT_BLOCK = re.compile(r"(?i)@comment ?(?=\{)")
_ENTRY_START = re.compile(r"(?m)^(?=[ \t]*@\w+[ \t]*[{(])")
_KEY_WITH_TEX = re.compile(r"\A(\s*@\w+[ \t]*[{(])([^\s,=\\]*\\[^\s,=]*)(?=,)")
_JOINER_OF_REPEATED_FIELD = {"keywords": "; ", "url": " ", "author": " and "}
_WORD = re.compile(r"[^\s{}\"#=,]+")
_SPACE = re.compile(r"\s*(?:%[^\n]*\s*)*")
_NEXT_FIELD = re.compile(r"([\w-]+)\s*=")
_MARK = re.compile(r'\\.|[{}"]', re.DOTALL)
# Months and journals that BibTeX's standard styles define, so files use them without a @string.
_MONTH_MACROS = {name.lower(): name for month in MONTH_NAMES for name in (month, month[:3], month[:4])}
_STANDARD_JOURNALS = {
    "acmcs": "ACM Computing Surveys",
    "cacm": "Communications of the ACM",
    "ieeese": "IEEE Transactions on Software Engineering",
    "ieeetc": "IEEE Transactions on Computers",
    "ipl": "Information Processing Letters",
    "jacm": "Journal of the ACM",
    "jcss": "Journal of Computer and System Sciences",
    "sicomp": "SIAM Journal on Computing",
    "tcs": "Theoretical Computer Science",
    "tocs": "ACM Transactions on Computer Systems",
    "tods": "ACM Transactions on Database Systems",
    "tog": "ACM Transactions on Graphics",
    "toms": "ACM Transactions on Mathematical Software",
    "toplas": "ACM Transactions on Programming Languages and Systems",
}


@dataclass
class BibEntry:
    line: int
    kind: str
    key: str
    fields: dict[str, str] = field(default_factory=dict)
    warnings: dict[str, str] = field(default_factory=dict)  # By field. Given only if that field is published.


class _Macros(dict[str, str]):
    """A file's own @strings, by their names in lower case."""

    def __init__(self, shared: Callable[[], Mapping[str, str]]) -> None:
        super().__init__()
        self._shared = shared

    def text_of(self, name: str) -> str | None:
        """Look in the file, then in the other sources, which are read only if it comes to that."""
        if name in self:
            return self[name]
        if name in _MONTH_MACROS:
            return _MONTH_MACROS[name]
        return self._shared().get(name, _STANDARD_JOURNALS.get(name))


class _FieldValue:
    """A field's right-hand side: strings, numbers and macros joined by #."""

    def __init__(self, source: str, macros: _Macros) -> None:
        self.undefined_macro = ""
        self.next_field: tuple[str, str] | None = None  # The name and source of one that follows with no comma.
        parts: list[str] = []
        size = 0
        position = _after_space(source, 0)
        separator = ""
        # Macros that double each other must not fill memory. The normaliser refuses what is cut off here.
        while position < len(source) and size <= limits.FIELD_CHARACTERS:
            if source[position] == "#":
                position = _after_space(source, position + 1)
                separator = ""
                continue
            following = _NEXT_FIELD.match(source, position)
            if parts and following:
                self.next_field = following[1].lower(), source[following.end() :]
                break
            part, end = self._part(source, position, macros)
            parts.append(separator + part)
            size += len(part)
            position = _after_space(source, end)
            separator = " "
        self.text = "".join(parts)

    def _part(self, source: str, start: int, macros: _Macros) -> tuple[str, int]:
        """Read one string, number or macro, and give the position after it."""
        if source[start] in '{"':
            end = _closing_mark(source, start)
            return source[start + 1 : end], end + 1
        found = _WORD.match(source, start)
        if not found:
            return "", start + 1
        word = found[0]
        text = None if word.isdecimal() else macros.text_of(word.lower())
        if text is None and word[0].isalpha():
            self.undefined_macro = self.undefined_macro or word
        return word if text is None else text, found.end()


def _after_space(source: str, position: int) -> int:
    space = _SPACE.match(source, position)
    return space.end() if space else position


def parse(document: Document) -> Iterator[BibEntry | Skipped]:
    blocks = list(_blocks(document))
    macros = _Macros(document.shared_macros)
    _define(blocks, macros)  # BibTeX wants macros defined before their use, but people put them anywhere.
    if macros and not any(isinstance(block, model.Entry) for _, block in blocks):
        yield Skipped(blocks[0][0], "@strings for the other BibTeX files, not a paper", "note")
    for line, block in blocks:
        if isinstance(block, model.String):
            macros[block.key.lower()] = _FieldValue(block.value, macros).text
        elif isinstance(block, model.Entry):
            if block.fields or (block.raw or "").endswith("}"):  # Not prose, as in "ask me @home (evenings)".
                yield _entry(block, line, macros)
        elif isinstance(block, model.ImplicitComment):
            yield from _stray_fields(block.comment, line)
        elif isinstance(block, model.ParsingFailedBlock):
            reason = getattr(block.error, "abort_reason", "").strip(". ")[:160]
            yield Skipped(line, f"the entry is not valid BibTeX ({reason}); check its braces, quotes and commas")


def macros_in(files: Iterable[DiscoveredFile]) -> dict[str, str]:
    """Collect the @strings of the BibTeX files among the sources. The first definition of each counts."""
    macros = _Macros(dict)
    for found in files:
        if found.error or inner_name(found.path).suffix.lower() not in FORMAT_NAMED["bibtex"].suffixes:
            continue
        with suppress(InputError):  # It is reported when that file is read for its papers.
            document = Document("", read_unpacked(found.path, ""), VenueTable(), encoding=found.source.encoding)
            if "@string" in document.text.lower():
                _define(_blocks(document), macros)
    return macros


def _define(blocks: Iterable[tuple[int, model.Block]], macros: _Macros) -> None:
    for _, block in blocks:
        if isinstance(block, model.String):
            macros.setdefault(block.key.lower(), _FieldValue(block.value, macros).text)


def _blocks(document: Document) -> Iterator[tuple[int, model.Block]]:
    """Give each block with its line. The text is cut before every entry, so a broken one cannot harm the next."""
    text = _without_comment_blocks(_without_commented_entries(document.text))
    line = 1
    for piece in _ENTRY_START.split(text):
        blocks = _split(_KEY_WITH_TEX.sub(_without_tex, piece))
        if blocks and isinstance(blocks[0], model.ParsingFailedBlock):
            blocks = _mended(piece, line, document) or blocks[:1]
        for block in blocks:
            if not isinstance(block, model.ParsingFailedBlock) or _was_meant_as_entry(block.raw or "", piece):
                yield line + (block.start_line or 0), block
        line += piece.count("\n")


def _without_tex(start: re.Match[str]) -> str:
    """Remove TeX's accents from an entry's key. Some publishers write them, and no parser takes them."""
    return start[1] + re.sub(r"\\(?:[A-Za-z](?=\{)|\W)?|[{}]", "", start[2])


def _was_meant_as_entry(raw: str, piece: str) -> bool:
    """Tell a broken entry from prose with an @ in it."""
    if re.match(r"(?i)@(comment|preamble)", raw):
        return False
    if "=" in raw or re.match(r"(?i)@(article|in\w+|book|misc)\b", raw):
        return True
    return "=" in piece and piece.startswith(raw)


def _split(text: str) -> list[model.Block]:
    return [_unwrapped(block) for block in Splitter(text).split().blocks]


def _mended(piece: str, line: int, document: Document) -> list[model.Block] | None:
    """Parse a rejected entry again, with the usual slips put right."""
    text = _COMMENT.sub("", piece)
    text = re.sub(r"^(\s*@\w+[ \t]*[{(])(?=\s*[\w-]+\s*=)", r"\1,", text)  # No key.
    text = re.sub(r"^(\s*@\w+[ \t]*[{(][^\s,=]+)[ \t]*\n", r"\1,\n", text)  # No comma after the key.
    text = re.sub(r'(?<=[}"\d]),(?:\s{0,80},)+', ",", text)  # A doubled comma.
    for attempt in (text, text.rstrip() + "\n}"):
        blocks = _split(attempt)
        if isinstance(blocks[0], model.Entry) and blocks[0].fields:
            if attempt is not text:
                document.report(line, "this entry lacks a closing brace; check how it was read")
            return blocks
    return None


def _without_commented_entries(text: str) -> str:
    """Blank the entries and fields that are commented out. Any other % stays, since abstracts are full of them."""
    if "%" not in text:
        return text
    lines = text.split("\n")
    in_comment = False
    for number, line in enumerate(lines):
        in_comment = bool(_COMMENTED_OUT.match(line)) or (in_comment and line.lstrip().startswith("%"))
        if in_comment:
            lines[number] = ""
    return "\n".join(lines)


def _without_comment_blocks(text: str) -> str:
    """Blank each @comment{...}, since entries are put there to hide them."""
    kept = []
    position = 0
    opening = _COMMENT_BLOCK.search(text)
    while opening:
        end = _closing_mark(text, opening.end())
        if end == len(text):
            break
        kept.append(text[position : opening.start()])
        kept.append("\n" * text.count("\n", opening.start(), end))
        position = end + 1
        opening = _COMMENT_BLOCK.search(text, position)
    return "".join(kept) + text[position:]


def _unwrapped(block: model.Block) -> model.Block:
    """Recover a block that bibtexparser rejects only for a repeated key or field."""
    while isinstance(block, model.ParsingFailedBlock) and block.ignore_error_block:
        block = block.ignore_error_block
    return block


def _stray_fields(between: str, line: int) -> Iterator[Skipped]:
    for number, text in enumerate(between.split("\n"), line):
        if re.match(r"TY  - |PMID- |%0 \w", text):
            yield Skipped(number, "papers in another format than BibTeX; give each export its own file")
            return
        if re.match(r"(?i)\s*(title|abstract)\s*=\s*[{\"]", text):
            yield Skipped(number, "a title or abstract outside any entry; look for a missing @ or a stray } above it")
            return


def _entry(block: model.Entry, line: int, macros: _Macros) -> BibEntry:
    entry = BibEntry(line, block.entry_type.lower(), block.key.strip())
    for item in block.fields:
        name = item.key.rpartition("\n")[2].strip().lower()  # The key includes any comment on the lines above.
        value = _FieldValue(item.value, macros)
        _add_field(entry, name, value)
        while value.next_field:
            name, source = value.next_field
            value = _FieldValue(source, macros)
            _add_field(entry, name, value)
    return entry


def _add_field(entry: BibEntry, name: str, value: _FieldValue) -> None:
    if value.undefined_macro and name != "month":  # A season or a foreign month costs only the date's precision.
        macro = value.undefined_macro[:40]
        entry.warnings[name] = f"the macro '{macro}' is not defined, so its name is used as the {name}"
    text = value.text.strip()
    earlier = entry.fields.get(name)
    if not earlier:
        entry.fields[name] = text
    elif not text or text == earlier:
        return
    elif name in _JOINER_OF_REPEATED_FIELD:
        entry.fields[name] += _JOINER_OF_REPEATED_FIELD[name] + text
    else:
        entry.warnings[name] = f"the {name} field is given twice; the first is used"


def _closing_mark(source: str, start: int) -> int:
    """Find the brace or quote that closes the one at `start`, or else the end of the text."""
    closer = "}" if source[start] == "{" else '"'
    depth = 0
    for mark in _MARK.finditer(source, start + 1):
        if mark[0] == closer and depth == 0:
            return mark.start()
        if mark[0] == "{":
            depth += 1
        elif mark[0] == "}" and depth > 0:
            depth -= 1
    return len(source)
