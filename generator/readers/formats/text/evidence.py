"""Whether plain text holds papers. Any text can be cut into paragraphs, so it has to show that it does."""

import re
from collections.abc import Callable, Sequence
from string import ascii_letters
from typing import TypeVar

from generator.readers import unsupported_files
from generator.readers.entry import Document, Entry, Fields
from generator.text.patterns import regex

Item = TypeVar("Item")
_ENTRIES_JUDGED = 300
_MATHS_OR_LINK = regex(r"\$[^$]{1,300}\$|https?://\S+|\\[a-zA-Z]+")
_UNSPACED_SCRIPT = regex("[\u0e00-\u0e7f\u3040-\u30ff\u3400-\u9fff]")
_ENGLISH = regex(r"(?i)\b(?:the|and|of|to|is|was|with|that|for|you|it)\b")
_RESEARCH = regex(
    r"(?i)\b(?:we (?!(?:will|need|should|must|had|were|went|are|have|can|hope|agreed?|met)\b)\w"
    r"|our (?:\w+ )?(?:work|data)"
    r"|this (?:paper|work|article|thesis|chapter|book|essay|survey|review|report|talk|letter)|stud(?:y|ies|ied)\b"
    r"|propos|method|approach|results?\b|experiment|analy[sz]|algorithm|model|theor|evidence|investigat|framework"
    r"|data ?sets?\b|findings|hypothes|research|evaluat|empirical|patients|measure|observ|demonstrat|technique)"
)
_AUTHOR_FIRST = regex(
    r"(?:[^\W\d][\w'’ -]{1,30},? (?:[A-Z]\.|[A-Z]{1,3}[,.])|(?:[A-Z]\.[ -]?){1,3} ?[A-Z]\w|[A-Z]\w+, [A-Z]\w+[,.]"
    r"|[A-Z]\w+ (?:[A-Z]\. )?[A-Z][\w-]+(?:, | and |\. )[A-Z]|.{2,200}\[[JMCD](?:/OL)?\])"
)
_YEAR = regex(r"\b(?:19|20)\d\d\b")
_HOW_TO_INSIST = "If it does hold papers, start each with 'Title:' or 'Abstract:'; otherwise take it out of the sources"


def require_papers(document: Document, entries: Sequence[Entry], labelled: int) -> None:
    """`labelled` of the entries name their own title or abstract. Raises the refusal."""
    if not entries or 2 * labelled > len(entries):
        return
    if message := unsupported_files.by_lines(document.text) or _doubt(
        [entry.fields for entry in entries[:_ENTRIES_JUDGED]]
    ):
        raise document.refusal(None, message)


def _doubt(entries: list[Fields]) -> str | None:
    texts = [str(fields.get("abstract") or fields.get("title", "")) for fields in entries]
    abstracts = [str(fields["abstract"]) for fields in entries if "abstract" in fields]
    is_vouched_for = _most(entries, lambda fields: "venue" in fields or "links" in fields)
    if _most(texts, _is_reference):
        return f"looks like formatted references, which cannot be split reliably; {unsupported_files.EXPORT_INSTEAD}"
    if _most(texts, _is_row):
        return "looks like a table with no header; add a first row that names the columns, such as title and authors"
    if 2 * len(abstracts) < len(entries):
        is_list = _most(texts, _is_title) or (is_vouched_for and _most(texts, _is_words))
        return None if is_list else f"looks like a list, but not of papers' titles. {_HOW_TO_INSIST}"
    if _most(abstracts, lambda text: not _is_prose(text)):
        return f"does not look like abstracts or any export that is read. {_HOW_TO_INSIST}"
    if is_vouched_for or 5 * sum(map(_is_about_research, abstracts)) > 2 * len(abstracts):
        return None
    return f"looks like notes or other prose, not abstracts. {_HOW_TO_INSIST}"


def _most(items: Sequence[Item], test: Callable[[Item], bool]) -> bool:
    return 2 * sum(map(test, items)) > len(items)


def _is_words(text: str) -> bool:
    bare = "".join(_MATHS_OR_LINK.sub("", text[:2000]).split())
    others = bare.encode("ascii", "ignore").translate(None, ascii_letters.encode())  # Digits and punctuation.
    return len(others) < 0.25 * len(bare)


def _word_count(text: str) -> int:
    return len(text.split()) + len(_UNSPACED_SCRIPT.findall(text)) // 2


def _is_prose(text: str) -> bool:
    has_sentence = re.search(r"[.!?。！？।]", text) or _word_count(text) > 25
    return bool(has_sentence) and _is_words(text)


def _is_title(text: str) -> bool:
    return _word_count(text) > 2 and not text[0].islower() and not text.startswith("[ ]") and _is_words(text)


def _is_reference(text: str) -> bool:
    return len(text) < 600 and bool(_AUTHOR_FIRST.match(text) and _YEAR.search(text)) and " we " not in text.lower()


def _is_row(text: str) -> bool:
    return len(re.findall(r"""\t|[,;|](?=[^\s\d])|(?<=[^\s\d])[,;|](?=\d)| \| """, text[:2000])) > 1 + len(text) / 100


def _is_about_research(text: str) -> bool:
    """Only English is told by its words. In other languages an abstract must at least be long enough for one."""
    if _RESEARCH.search(text):
        return True
    is_english = 15 * len(_ENGLISH.findall(text)) > _word_count(text)
    return not is_english and _word_count(text) > (10 if _UNSPACED_SCRIPT.search(text) else 25)
