"""BibTeX text becomes entries with their macros expanded. Splitting is bibtexparser's; we mend what it gives up on."""

import logging
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from bibtexparser import model
from bibtexparser.splitter import Splitter

from generator.readers import limits
from generator.readers.entry import Document, Skipped
from generator.text.months import MONTH_NAMES
from generator.text.patterns import regex

logging.getLogger("bibtexparser").setLevel(logging.CRITICAL)  # We report its failures ourselves, with the file's name.
_COMMENTED_OUT = regex(r"[ \t]*%[% \t]*(?:@\w+|[\w-]+\s*=|[})],?\s*$)")
_COMMENT = regex(r"(?m)^[ \t]*%.*|(?<=[}\"\d],)[ \t]*%.*")
_COMMENT_BLOCK = regex(r"(?i)@comment ?(?=\{)")
_ENTRY_START = regex(r"(?m)^(?=[ \t]*@\w+[ \t]*[{(])")
_KEY_WITH_TEX = regex(r"\A(\s*@\w+[ \t]*[{(])([^\s,=\\]*\\[^\s,=]*)(?=,)")
_SEVERAL_ALLOWED = {"keywords": "; ", "url": " ", "author": " and "}
_WORD = regex(r"[^\s{}\"#=,]+")
_SPACE = regex(r"\s*(?:%[^\n]*\s*)*")
_NEXT_FIELD = regex(r"([\w-]+)\s*=")
_MARK = regex(r'\\.|[{}"]', re.DOTALL)
# Months and journals that BibTeX's standard styles define, so files use them without a @string.
STANDARD_MACROS = {
    **{name.lower(): name for month in MONTH_NAMES for name in (month, month[:3], month[:4])},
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
    doubts: dict[str, str] = field(default_factory=dict)  # By field. Worth a warning only if that field is published.


class Value:
    """A field's right-hand side: strings, numbers and macros joined by #."""

    def __init__(self, source: str, macros: dict[str, str]) -> None:
        self.undefined = ""
        self.next_field: tuple[str, str] | None = None  # One that follows with no comma before it.
        parts: list[str] = []
        size = position = 0
        is_joined = True
        # Macros that double each other must not fill memory. The normaliser refuses what is cut off here.
        while size <= limits.FIELD_CHARACTERS and (position := _skip_space(source, position)) < len(source):
            if source[position] == "#":
                position, is_joined = position + 1, True
                continue
            if parts and (following := _NEXT_FIELD.match(source, position)):
                self.next_field = following[1].lower(), source[following.end() :]
                break
            part, position = self._part(source, position, macros)
            parts.append(part if is_joined else f" {part}")
            size, is_joined = size + len(part), False
        self.text = "".join(parts)

    def _part(self, source: str, start: int, macros: dict[str, str]) -> tuple[str, int]:
        if source[start] in '{"':
            end = closing(source, start)
            return source[start + 1 : end], end + 1
        word = _WORD.match(source, start)
        if not word:
            return "", start + 1
        if word[0].lower() not in macros and word[0][0].isalpha():
            self.undefined = self.undefined or word[0]
        return macros.get(word[0].lower(), word[0]), word.end()


def parse(document: Document) -> Iterator[BibEntry | Skipped]:
    blocks = list(_blocks(_without_comment_blocks(_without_commented_entries(document.text)), document))
    macros: dict[str, str] = {}
    for _, block in blocks:  # BibTeX wants them before their use, but people put them anywhere.
        if isinstance(block, model.String):
            macros.setdefault(block.key.lower(), Value(block.value, macros).text)
    macros = STANDARD_MACROS | macros
    for line, block in blocks:
        if isinstance(block, model.String):
            macros[block.key.lower()] = Value(block.value, macros).text
        elif isinstance(block, model.Entry):
            if block.fields or (block.raw or "").endswith("}"):  # Not prose, as in "ask me @home (evenings)".
                yield _entry(block, line, macros)
        elif isinstance(block, model.ImplicitComment):
            yield from _lost_entries(block.comment, line)
        elif isinstance(block, model.ParsingFailedBlock):
            reason = getattr(block.error, "abort_reason", "").strip(". ")[:160]
            yield Skipped(line, f"the entry is not valid BibTeX ({reason}); check its braces, quotes and commas")


def _blocks(text: str, document: Document) -> Iterator[tuple[int, model.Block]]:
    """Each piece starts where a line starts an entry, so one broken entry cannot harm the next."""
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
    """Some publishers spell an accent in the key as TeX does, which no parser takes."""
    return start[1] + re.sub(r"\\(?:[A-Za-z](?=\{)|\W)?|[{}]", "", start[2])


def _was_meant_as_entry(raw: str, piece: str) -> bool:
    """As against prose with an @ in it."""
    if re.match(r"(?i)@(comment|preamble)", raw):
        return False
    return (
        "=" in raw
        or bool(re.match(r"(?i)@(article|in\w+|book|misc)\b", raw))
        or ("=" in piece and piece.startswith(raw))
    )


def _split(text: str) -> list[model.Block]:
    return [_unwrapped(block) for block in Splitter(text).split().blocks]


def _mended(piece: str, line: int, document: Document) -> list[model.Block] | None:
    """Mends comments between fields, a missing key, a missing or doubled comma and a missing last brace."""
    text = _COMMENT.sub("", piece)
    text = re.sub(r"^(\s*@\w+[ \t]*[{(])(?=\s*[\w-]+\s*=)", r"\1,", text)
    text = re.sub(r"^(\s*@\w+[ \t]*[{(][^\s,=]+)[ \t]*\n", r"\1,\n", text)
    text = re.sub(r'(?<=[}"\d]),(?:\s{0,80},)+', ",", text)
    for attempt in (text, text.rstrip() + "\n}"):
        blocks = _split(attempt)
        if isinstance(blocks[0], model.Entry) and blocks[0].fields:
            if attempt is not text:
                document.report(line, "this entry lacks a closing brace; check how it was read")
            return blocks
    return None


def _without_commented_entries(text: str) -> str:
    """Elsewhere a % stays, since abstracts are full of bare ones."""
    if "%" not in text:
        return text
    lines, in_comment = text.split("\n"), False
    for number, line in enumerate(lines):
        in_comment = bool(_COMMENTED_OUT.match(line)) or (in_comment and line.lstrip().startswith("%"))
        if in_comment:
            lines[number] = ""
    return "\n".join(lines)


def _without_comment_blocks(text: str) -> str:
    """Entries inside @comment{...} were put there to hide them."""
    kept, position = [], 0
    while (opening := _COMMENT_BLOCK.search(text, position)) and (end := closing(text, opening.end())) < len(text):
        kept += [text[position : opening.start()], "\n" * text.count("\n", opening.start(), end)]
        position = end + 1
    return "".join([*kept, text[position:]])


def _unwrapped(block: model.Block) -> model.Block:
    """Repeated keys and fields count as failures there, but lose nothing."""
    while isinstance(block, model.ParsingFailedBlock) and block.ignore_error_block:
        block = block.ignore_error_block
    return block


def _lost_entries(between: str, line: int) -> Iterator[Skipped]:
    for number, text in enumerate(between.split("\n"), line):
        if re.match(r"(?i)\s*(title|abstract)\s*=\s*[{\"]", text):
            yield Skipped(number, "a title or abstract outside any entry; look for a missing @ or a stray } above it")
            return


def _entry(block: model.Entry, line: int, macros: dict[str, str]) -> BibEntry:
    entry = BibEntry(line, block.entry_type.lower(), block.key.strip())
    for item in block.fields:
        name, source = item.key.rpartition("\n")[2].strip().lower(), item.value
        while True:
            value = Value(source, macros)
            _add_field(entry, name, value)
            if not value.next_field:
                break
            name, source = value.next_field
    return entry


def _add_field(entry: BibEntry, name: str, value: Value) -> None:
    text, earlier = value.text.strip(), entry.fields.get(name)
    if value.undefined and name != "month":  # A season or a foreign month costs only the date's precision.
        entry.doubts[name] = f"the macro '{value.undefined[:40]}' is not defined, so its name is used as the {name}"
    if not earlier:
        entry.fields[name] = text
    elif text and text != earlier and name in _SEVERAL_ALLOWED:
        entry.fields[name] += _SEVERAL_ALLOWED[name] + text
    elif text and text != earlier:
        entry.doubts[name] = f"the {name} field is given twice; the first is used"


def _skip_space(source: str, position: int) -> int:
    space = _SPACE.match(source, position)
    return space.end() if space else position


def closing(source: str, start: int) -> int:
    depth = 0
    for mark in _MARK.finditer(source, start + 1):
        if depth == 0 and mark[0] == ("}" if source[start] == "{" else '"'):
            return mark.start()
        depth = max(0, depth + (mark[0] == "{") - (mark[0] == "}"))
    return len(source)
