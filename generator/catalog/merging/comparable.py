"""Titles and abstracts, reduced to what two copies of them would have in common."""

import re
from collections.abc import Iterable, Sequence, Set
from hashlib import blake2b
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generator.model.paper import Record, Work
from generator.runtime import Workers
from generator.text import fold

SHINGLE_BYTES = 16  # A shingle is a run of this many letters.
SKETCH_SIZE = 32  # Shingles.
OPENING_LETTERS = 60

# For hashing shingles. They are arrays because, on texts this short, converting arguments is much of NumPy's work.
_LONG, _SHORT = np.dtype("<u8"), np.dtype("<u4")
_FIRST_MIX = np.array(0x9E3779B97F4A7C15, np.uint64)
_SECOND_MIX = np.array(0xBF58476D1CE4E5B9, np.uint64)
_HALF = np.array(32, np.uint64)
_KEEP_FIRST = np.ones(1, bool)

# "+" and "#" stay, since C, C++ and C# are different subjects.
_ASCII_FILLER = bytes(code for code in range(128) if not chr(code).isalnum() and chr(code) not in "+#")
_OTHER_FILLER = re.compile("[\x80-\xbf\u2000-\u206f\u2212\u3000-\u3004\u3008-\u301f\u30fb\ufeff]+")
_ASCII_GAPS = bytes(code if chr(code).isalnum() else ord(" ") for code in range(256))
_HAN_AND_KANA = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(rf"[{_HAN_AND_KANA}]|[^\W_{_HAN_AND_KANA}]+")
MINOR_WORDS = frozenset(
    re.split(
        " ",
        "a an and are as at be by can do does for from how in into is it its not of on or that the through to toward "
        "towards under using via we what when why with without you your",
    )
)

_ROMAN_NUMERALS = ("i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix", "x", "xi", "xii")
_NUMBER_WORDS = ("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "eleven", "twelve")
ORDINAL_WORDS = (
    "first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth", "eleventh",
    "twelfth",
)  # fmt: skip
_NUMBERS = {
    word: str(number)
    for series in (_ROMAN_NUMERALS, _NUMBER_WORDS, ORDINAL_WORDS)
    for number, word in enumerate(series, 1)
}
_DIVISIONS = "part|volume|vol|chapter|appendix|episode|book"
_REACTIONS = "errat|corrigend|correction(?= to| for|:)|addend|retract|comments?(?= on)|reply|rejoinder|response(?= to)"
_NUMBERING = re.compile(
    rf"\b(?:{_DIVISIONS})\.? (\w+)|(?<!\d)(\d++)\b|(\+\+)"
    r"|\b(i{2,3}|iv|vi{1,3}|ix|xi{1,2}|[iv](?=[:.,)]|$))\b|第(\w)"
    rf"|^({_REACTIONS})"
)
# _NUMBERING is slow, so it is tried only on titles that have one of these three.
_NUMBERING_WORDS = frozenset((*_DIVISIONS.split("|"), *_ROMAN_NUMERALS))
_NUMBERING_SIGN = re.compile(r"[\d+第]")
_REACTION = re.compile(_REACTIONS)
_GENERIC_TITLE = re.compile(
    r"(?:(?:guest |special issue )?editor(?:ial|s? ?s?)(?: (?:note|introduction|board|comments?|foreword|preface))?"
    r"|preface|foreword|introduction|conclusions?|discussion|overview|summary|abstracts?|untitled|keynote"
    r"|(?:front|back) ?matter|(?:table of )?contents|(?:author |subject )?index|references|bibliography|appendix"
    r"|errat(?:um|a)|corrigendum|corrections?|reply|rejoinder|response|comment(?:ary|s)?|book reviews?|obituary"
    r"|acknowledge?ments?|announcements?|news|in this issue|invited talk|(?:opening|closing) remarks|welcome"
    r"|(?:letters? to|message from|note from|from) the .{1,40}(?:editor|chair|president|organi[sz]er)s?"
    r"|(?:letters? to|message from|note from|from) the (?:editor|chair|president|organi[sz]er)s?"
    r"|vorwort|einleitung|avant propos|prefacio|prefazione|introduccion|前 言|序 言?)"
)

_NOTICE_KINDS = {
    "correction": r"corrections?|errat(?:um|a)|corrigend(?:um|a)|berichtigung|korrektur|fe de erratas|rectificatif"
    r"|更正|勘误|訂正",
    "addendum": r"addend(?:um|a)|supplement|supplementa(?:ry|l) (?:materials?|information)|appendix",
    "retraction": r"retraction|withdrawal|removal notice|expression of concern|editor'?s note|撤稿",
    "comment": r"comments?|commentary|discussion|matters arising|re",
    "reply": r"reply|response|rejoinder|replies",
}
WITH_THE_PAPERS_ABSTRACT = frozenset(("correction", "addendum", "retraction"))
_NOTICE_NAME = (
    r"(?:(?:authors?'?s?|publisher'?s?|editorial|invited|notice of|statement of|an?) )?(?:"
    + "|".join(f"(?P<{kind}>{names})" for kind, names in _NOTICE_KINDS.items())
    + r")(?: note| notice| statement)?"
)
# "Correction of Motion Blur" does not match. "Response to Stress in Owls" does, though it is a paper too.
_LEADING_NOTICE = re.compile(rf"\W*{_NOTICE_NAME}(?:\s*[:.\]\"“–—]|\s+-\s| (?:to|for|on|in|zu|re)\b| of\s*[:\"“'])")
_TRAILING_NOTICE = re.compile(rf"(?:[:.?(\[–—]|\s-|--)\s*{_NOTICE_NAME}[\s.)\]]*$")
# Web of Science marks a correction only by adding the place of the paper, as in "(vol 12, pg 34, 2020)".
_SURE_NOTICE = re.compile(r"\W*(?:errat(?:um|a)|corrigend(?:um|a))\b|.*\(vol\.? \w+, (?:pg|art)\w* ")
_PUBLISHERS_WORDS = ("abstract", "copyright", "right", "licen", "subscri", "publisher", "cookie", "preview", "lorem")


def letters(text: str) -> bytes:
    """Text without case, accents, spaces or punctuation. Ids and ledgers are made from this: never change it."""
    folded = fold(text if text.isascii() else _without_typography(text))
    bare = folded if folded.isascii() else _OTHER_FILLER.sub("", folded)
    return bare.encode(errors="replace").translate(None, _ASCII_FILLER) or text.encode(errors="replace")


def _without_typography(text: str) -> str:
    """Drop quotes and dashes if that leaves only ASCII, which is far quicker to fold."""
    bare = text.replace("’", "").replace("‘", "").replace("“", "").replace("”", "").replace("–", "").replace("—", "")
    return bare if bare.isascii() else text


def words(text: str) -> list[str]:
    folded = fold(text)
    if folded.isascii():
        return folded.encode().translate(_ASCII_GAPS).decode().split()
    return _WORD.findall(folded)


def main_words(title: str) -> set[str]:
    """The words that carry meaning, without a final s."""
    return {word.removesuffix("s") or word for word in words(title) if word not in MINOR_WORDS}


def numbering(title: str) -> str:
    """What tells a title from the next in its series, or from its erratum. "Part II" and "Part 2" give the same."""
    folded = fold(title)
    if _NUMBERING_WORDS.isdisjoint(words(title)) and not (_NUMBERING_SIGN.search(folded) or _REACTION.match(folded)):
        return ""
    found = {"".join(groups) for groups in _NUMBERING.findall(folded)}
    return " ".join(sorted({_NUMBERS.get(mark, mark) for mark in found}))


def is_generic(title: str) -> bool:
    """Whether any issue of any journal might have an item of this name."""
    return len(title) < 80 and bool(_GENERIC_TITLE.fullmatch(" ".join(words(title))))


def likeness(first: Set[str], second: Set[str]) -> float:
    """Dice's coefficient, from 0 to 1."""
    return 2 * len(first & second) / max(1, len(first) + len(second))


def is_about(title_words: Set[str], text_words: Set[str]) -> bool:
    """Whether a text takes up its title's words, as an abstract does and boilerplate does not."""
    return 5 * len(title_words & text_words) >= 2 * len(title_words) > 0


def overlap(first: bytes, second: bytes) -> float:
    """Jaccard's index of two texts' shingles."""
    ours, theirs = shingles(first), shingles(second)
    shared = len(np.intersect1d(ours, theirs, assume_unique=True))
    return shared / max(1, len(ours) + len(theirs) - shared)


def shingles(text: bytes) -> NDArray[np.uint32]:
    """A hash of each run of 16 bytes, sorted and without repeats. The first few are a fair sample of the text."""
    count = len(text) - SHINGLE_BYTES + 1
    if count < 1:
        return np.zeros(0, np.uint32)
    halves: NDArray[np.uint64] = np.ndarray(count + 8, _LONG, text, 0, (1,)).copy()  # Aligned, for speed.
    mixed = halves[:count] * _FIRST_MIX
    mixed ^= mixed >> _HALF
    mixed += halves[8:]
    mixed *= _SECOND_MIX
    mixed >>= _HALF
    hashes: NDArray[np.uint32] = mixed.astype(_SHORT)
    hashes.sort()
    is_new: NDArray[np.bool_] = np.concatenate((_KEEP_FIRST, hashes[1:] != hashes[:-1]))
    return hashes[is_new]


def reads_like_a_notice(words: Iterable[str]) -> bool:
    """Whether an abstract has the words of a publisher's notice. Some real abstracts have them too."""
    return any(word.startswith(_PUBLISHERS_WORDS) for word in words)


def notice(title: str) -> str:
    """What kind of notice about another paper has this title, if any. "RETRACTED: …" is the paper itself."""
    folded = fold(title).replace("’", "'")
    found = _LEADING_NOTICE.match(folded) or _TRAILING_NOTICE.search(folded)
    if found:
        return found.lastgroup or ""
    return "correction" if _SURE_NOTICE.match(folded) else ""


class TextSignature(NamedTuple):
    """Hashes by which a record is found again without reading its text. Each is empty if it has no such text."""

    title: bytes
    abstract: bytes
    opening: bytes  # The abstract's first letters, which a cut-off copy still has.
    sketch: bytes  # The abstract's smallest shingles, four bytes each: alike texts share many.


def text_hash(text: bytes) -> bytes:
    return blake2b(text, digest_size=10).digest() if text else b""


def signatures_of(records: Sequence[Record], workers: Workers) -> list[TextSignature]:
    """Give each record's signature, and leave it on the record for the ledger."""
    keys = [record.digest for record in records]
    found = workers.cached_map("Comparing records", _signature, keys, lambda index: _texts(records[index]))
    signatures = list(map(TextSignature._make, found))
    for record, signature in zip(records, signatures, strict=True):
        record.signature = signature
    return signatures


def signature_of(work: Work) -> TextSignature:
    known = work.signature if isinstance(work, Record) else None
    return TextSignature._make(known or _signature(_texts(work)))


def _texts(work: Work) -> tuple[str, str]:
    return work.title.readable(), work.abstract.readable()


def _signature(texts: tuple[str, str]) -> tuple[bytes, bytes, bytes, bytes]:
    title, abstract = map(letters, texts)
    opening = abstract[:OPENING_LETTERS] if len(abstract) >= OPENING_LETTERS else b""
    return text_hash(title), text_hash(abstract), text_hash(opening), shingles(abstract)[:SKETCH_SIZE].tobytes()
