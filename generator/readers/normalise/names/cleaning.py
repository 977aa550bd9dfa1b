"""One name as its source wrote it, and the cleaning that makes a `Name` of it."""

import html
import re
from typing import Literal, NamedTuple

from generator.model.name import SUFFIX, Name, guess_name, name_of_parts, names_a_group
from generator.readers.normalise.values import one_line, text_of
from generator.readers.publication.private_text import without_private
from generator.text import RichText
from generator.text.patterns import regex

INITIALS = regex(r"(?:[^\W\d_a-z]\.[ -]?){1,4}[A-Z]?|[A-Z](?:-?[A-Z]){0,2}")
_CLEAN = regex(r"(?!Prof|Dr )[A-Z][A-Za-z-]+(?: [A-Z][A-Za-z-]*)+")
_NOBODY = regex(r"(?i)others|et\.? ?al\.?|and|等|\W*")
_HONORIFIC = regex(r"^(?:(?:Prof|Dr|Mrs?|Ms)\.(?:-Ing\.)? ?|(?:Professor|Prof|Dr) )+(?=\w)")
_NO_GIVEN_NAME = ("null", "undefined")  # What some exporters print for one that is missing.
_ALWAYS_A_GROUP = ("Team", "Consortium", "Collaboration", "Group", "Committee")
_SYMBOLS = "*∗＊†‡§¶✉⋆★☆♦♠♣♥◊"
_TEX_SYMBOLS = {
    "dagger": "†", "dag": "†", "textdagger": "†", "ddagger": "‡", "ddag": "‡", "textdaggerdbl": "‡", "ast": "*",
    "textasteriskcentered": "*", "star": "⋆", "S": "§", "P": "¶", "Letter": "✉",
}  # fmt: skip
_TEX_SYMBOL = regex(rf"\\({'|'.join(_TEX_SYMBOLS)})(?![A-Za-z])(?:\{{\}})?")
_RAISED = regex(r"\$\{?\}?\^[^$]{1,30}\$|\$[*†‡⋆]{1,3}\$|\\textsuperscript\{[^{}]{0,20}\}|<sup>[^<>]{0,20}</sup>")
# Signs that have other uses are marks only at the end of a word.
_MARK = regex(rf"[{_SYMBOLS}]|(?<=[\w.{_SYMBOLS}])(?:\^|\\?[&#+])+(?=\}}?$)")
# Affiliation numbers, DBLP's numbers for namesakes, and the dots with which Google Scholar cuts a list short.
_NOISE = regex(r"[\u200e\u200f\ufe0f¹²³⁰⁴-⁹˒…]|\.{3}|(?<=[a-z.]) (?:\d{1,4}|[a-d])$| \d{4}$|(?<=[a-z]{2})\d$")
_HTML_TAG = regex(r"(?i)</?(?:b|strong|i|em|u|ins|a|span|font|mark|small)(?: [^<>]{0,500})?>")
_MARKDOWN_LINK = regex(r"\[([^\[\]]{1,200})\]\([^()\s]{0,500}\)")
_EMPHASIS = regex(r"(?<![\w*.)])(\*{1,3}|_{1,2})(?=[^\W_])([^*_]{1,2000}?)(?<![\s,])(\\?\*)??\1(?!\w)")
_TEX_STYLE = regex(
    r"(?:\\(?:textbf|textit|textsc|emph|underline|uline|(?:href|textcolor)\{[^{}]{0,300}\})\{"
    r"|\{\\(?:bf|it|em|bfseries) )"
    r"((?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+)\}"
)


class RawName(NamedTuple):
    family: str  # The whole name, if there is no given name.
    given: str = ""
    suffix: str = ""
    kept_whole: Literal["", "as a literal", "as a group"] = ""


def finished(drafts: list[RawName]) -> tuple[Name, ...]:
    cleaned = [(draft, marks) for draft, marks in map(_cleaned, drafts) if not _NOBODY.fullmatch("".join(draft[:2]))]
    drafts = _initials_first([draft for draft, _ in cleaned])
    # Some tools write every author as a literal. One among names in parts, or alone, is an organisation.
    literals_are_people = len(drafts) > 1 and all(draft.kept_whole == "as a literal" for draft in drafts)
    names = (_name(draft, literals_are_people) for draft in drafts)
    return tuple(name._replace(marks=marks) if marks else name for name, (_, marks) in zip(names, cleaned, strict=True))


def is_family_then_initials(text: str) -> bool:
    family, _, initials = text.rpartition(" ")
    has_initials = bool(INITIALS.fullmatch(initials)) and not SUFFIX.fullmatch(initials)
    return has_initials and bool(family) and not any("." in word or len(word) == 1 for word in family.split())


def _name(draft: RawName, literals_are_people: bool) -> Name:
    family, given, suffix, kept_whole = draft
    # Google Scholar turns a group's name round too: "Team, Owl".
    if family and given and family not in _ALWAYS_A_GROUP and not names_a_group(suffix):
        return name_of_parts(family, given, suffix)
    whole = " ".join(filter(None, (given, family, suffix)))
    guess = guess_name(whole)
    is_person = guess.script or (kept_whole == "as a literal" and (literals_are_people or "." in guess.given))
    return Name(whole, is_group=True) if kept_whole and not is_person else guess


def _cleaned(draft: RawName) -> tuple[RawName, str]:
    if not (draft.given or draft.suffix) and _CLEAN.fullmatch(draft.family):
        return draft, ""
    (given, first), (family, second), (suffix, third) = map(_clean_part, (draft.given, draft.family, draft.suffix))
    given = "" if given in _NO_GIVEN_NAME else _HONORIFIC.sub("", given)
    if not (given or draft.kept_whole):
        family = _HONORIFIC.sub("", family).removeprefix("null ")
    return RawName(family, given, suffix, draft.kept_whole), first + second + third


def _clean_part(text: str) -> tuple[str, str]:
    """The text, and the marks that it had."""
    if not text or (text.isascii() and text.isalpha()):
        return text, ""
    text, marks = without_marks(without_markup(without_private(html.unescape(text) if "&" in text else text)))
    if "\\" in text:
        text = RichText.from_latex(text).readable()
    # TeX's \'{\i} is often converted to a dotless i and a loose accent.
    text = re.sub("ı(?=[\u0300-\u030f])", "i", text)
    return one_line(text_of(text)).strip(" ,;"), marks


def _initials_first(drafts: list[RawName]) -> list[RawName]:
    """PubMed and Scopus write "Lee AB". Only a whole list in that style is turned, so that "Zhe XU" is not."""
    people = [draft for draft in drafts if not (draft.kept_whole == "as a group" or names_a_group(draft.family))]
    if not all(not draft.given and is_family_then_initials(draft.family) for draft in people):
        return drafts
    endings = [draft.family.rpartition(" ")[2] for draft in people]
    if not any(len(ending) == 1 or "." in ending or not re.search("[AEIOUY]", ending) for ending in endings):
        return drafts
    turned = {}
    for draft in people:
        family, _, initials = draft.family.rpartition(" ")
        turned[draft] = RawName(family, initials, draft.suffix)
    return [turned.get(draft, draft) for draft in drafts]


def without_markup(text: str) -> str:
    """People set their own name in bold, and link those of their co-authors. Raised marks come down to the line."""
    if "\\" in text or "$" in text or "<" in text:
        text = _TEX_SYMBOL.sub(lambda symbol: _TEX_SYMBOLS[symbol[1]], _HTML_TAG.sub("", text))
        text = _RAISED.sub(lambda raised: "".join(sign for sign in raised[0] if sign in _SYMBOLS), text)
        text = re.sub(r"(?i)<br ?/?>", "\n", _TEX_STYLE.sub(r"\1", _TEX_STYLE.sub(r"\1", text)))
    if "](" in text:
        text = _MARKDOWN_LINK.sub(r"\1", text)
    if "*" in text or "_" in text:
        text = _EMPHASIS.sub(r"\2\3", text).replace("\\*", "*")
    return text


def without_marks(text: str) -> tuple[str, str]:
    """The name, and its marks."""
    marks = "".join(_MARK.findall(text)).replace("\\", "").replace("∗", "*").replace("＊", "*")
    bare = _MARK.sub("", text).replace("()", "") if marks else text
    return _NOISE.sub("", bare.strip()), marks
