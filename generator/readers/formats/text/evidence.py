"""Whether plain text holds papers. Any text can be cut into paragraphs, so it has to show that it does."""

import re
from collections.abc import Callable, Sequence
from string import ascii_letters
from typing import TypeVar

from generator.readers import unsupported_files
from generator.readers.entry import Document, Entry, Fields

Item = TypeVar("Item")
_ENTRIES_JUDGED = 300
_CHARACTERS_JUDGED = 2000
_RESEARCH_SHARE = 0.4  # Of the abstracts, which must sound like research.
_SYMBOL_SHARE = 0.25  # Of a text's characters. With this many digits and marks, it is not words.
_LONG_TEXT_WORDS = 25
_LONG_UNSPACED_TEXT_WORDS = 10
_WORDS_PER_ENGLISH_WORD = 15
_LONGEST_REFERENCE = 600
_CHARACTERS_PER_STRAY_SEPARATOR = 100
_SEPARATOR = re.compile(r"\t|[,;|](?=[^\s\d])|(?<=[^\s\d])[,;|](?=\d)| \| ")
_MATHS_OR_LINK = re.compile(r"\$[^$]{1,300}\$|https?://\S+|\\[a-zA-Z]+")
_UNSPACED_SCRIPT = re.compile("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_ENGLISH = re.compile(r"(?i)\b(?:the|and|of|to|is|was|with|that|for|you|it)\b")
_RESEARCH = re.compile(
    r"(?i)\b(?:we (?!(?:will|need|should|must|had|were|went|are|have|can|hope|agreed?|met)\b)\w"
    r"|our (?:\w+ )?(?:work|data)"
    r"|this (?:paper|work|article|thesis|chapter|book|essay|survey|review|report|talk|letter)|stud(?:y|ies|ied)\b"
    r"|propos|method|approach|results?\b|experiment|analy[sz]|algorithm|model|theor|evidence|investigat|framework"
    r"|data ?sets?\b|findings|hypothes|research|evaluat|empirical|patients|measure|observ|demonstrat|technique)"
)
_AUTHOR_FIRST = re.compile(
    r"(?:[^\W\d][\w'’ -]{1,30},? (?:[A-Z]\.|[A-Z]{1,3}[,.])|(?:[A-Z]\.[ -]?){1,3} ?[A-Z]\w|[A-Z]\w+, [A-Z]\w+[,.]"
    r"|[A-Z]\w+ (?:[A-Z]\. )?[A-Z][\w-]+(?:, | and |\. )[A-Z]|.{2,200}\[[JMCD](?:/OL)?\])"
)
_YEAR = re.compile(r"\b(?:19|20)\d\d\b")
_BY_PATTERN = "say how one is written in the source's pattern option"
_HOW_TO_INSIST = "If it does hold papers, start each with 'Title:' or 'Abstract:'; otherwise take it out of the sources"


def require_papers(document: Document, entries: Sequence[Entry], labelled: int) -> None:
    """Refuse text whose entries do not look like papers. `labelled` of them name their own title or abstract."""
    if not entries or labelled > len(entries) / 2:
        return
    sample = [entry.fields for entry in entries[:_ENTRIES_JUDGED]]
    message = unsupported_files.by_lines(document.text) or _reason_to_refuse(sample)
    if message:
        raise document.refusal(None, message)


def _reason_to_refuse(entries: list[Fields]) -> str | None:
    texts = [str(fields.get("abstract") or fields.get("title", "")) for fields in entries]
    abstracts = [str(fields["abstract"]) for fields in entries if "abstract" in fields]
    have_venues_or_links = _most(entries, lambda fields: "venue" in fields or "links" in fields)
    if _most(texts, _is_reference):
        return f"looks like references that could not be split; {_BY_PATTERN}, or {unsupported_files.EXPORT_INSTEAD}"
    if _most(texts, _is_row):
        return "looks like a table with no header; add a first row that names the columns, such as title and authors"
    if len(abstracts) < len(entries) / 2:
        if _most(texts, _is_title) or (have_venues_or_links and _most(texts, _is_words)):
            return None
        return f"looks like a list, but not of papers' titles. {_HOW_TO_INSIST}"
    if _most(abstracts, lambda text: not _is_prose(text)):
        return f"does not look like abstracts or any export that is read. {_HOW_TO_INSIST}"
    if have_venues_or_links or sum(map(_is_about_research, abstracts)) / len(abstracts) > _RESEARCH_SHARE:
        return None
    return f"looks like notes or other prose, not abstracts. {_HOW_TO_INSIST}"


def _most(items: Sequence[Item], test: Callable[[Item], bool]) -> bool:
    return sum(map(test, items)) > len(items) / 2


def _is_words(text: str) -> bool:
    characters = "".join(_MATHS_OR_LINK.sub("", text[:_CHARACTERS_JUDGED]).split())
    symbols = characters.encode("ascii", "ignore").translate(None, delete=ascii_letters.encode())
    return len(symbols) < _SYMBOL_SHARE * len(characters)


def _word_count(text: str) -> int:
    """Count words, taking two characters for one in scripts that have no spaces."""
    return len(text.split()) + len(_UNSPACED_SCRIPT.findall(text)) // 2


def _is_prose(text: str) -> bool:
    has_sentence = re.search(r"[.!?。！？।]", text) or _word_count(text) > _LONG_TEXT_WORDS
    return bool(has_sentence) and _is_words(text)


def _is_title(text: str) -> bool:
    return _word_count(text) > 2 and not text[0].islower() and not text.startswith("[ ]") and _is_words(text)


def _is_reference(text: str) -> bool:
    if len(text) >= _LONGEST_REFERENCE or " we " in text.lower():
        return False
    return bool(_AUTHOR_FIRST.match(text) and _YEAR.search(text))


def _is_row(text: str) -> bool:
    separators = _SEPARATOR.findall(text[:_CHARACTERS_JUDGED])
    return len(separators) > 1 + len(text) / _CHARACTERS_PER_STRAY_SEPARATOR


def _is_about_research(text: str) -> bool:
    """Judge English by its words. Text in another language need only be long enough for an abstract."""
    if _RESEARCH.search(text):
        return True
    words = _word_count(text)
    if len(_ENGLISH.findall(text)) * _WORDS_PER_ENGLISH_WORD > words:
        return False
    if _UNSPACED_SCRIPT.search(text):
        return words > _LONG_UNSPACED_TEXT_WORDS
    return words > _LONG_TEXT_WORDS
