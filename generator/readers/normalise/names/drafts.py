"""One name as its source wrote it, and the cleaning that makes a `Name` of it."""

import html
import re
from typing import Literal, NamedTuple

from generator.model.name import SUFFIX, Name, guess_name, name_of_parts, names_a_group
from generator.readers.normalise.names.marks import without_marks, without_markup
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


class Draft(NamedTuple):
    family: str  # The whole name, if there is no given name.
    given: str = ""
    suffix: str = ""
    kept_whole: Literal["", "as a literal", "as a group"] = ""


def finished(drafts: list[Draft]) -> tuple[Name, ...]:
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


def _name(draft: Draft, literals_are_people: bool) -> Name:
    family, given, suffix, kept_whole = draft
    # Google Scholar turns a group's name round too: "Team, Owl".
    if family and given and family not in _ALWAYS_A_GROUP and not names_a_group(suffix):
        return name_of_parts(family, given, suffix)
    whole = " ".join(filter(None, (given, family, suffix)))
    guess = guess_name(whole)
    is_person = guess.script or (kept_whole == "as a literal" and (literals_are_people or "." in guess.given))
    return Name(whole, is_group=True) if kept_whole and not is_person else guess


def _cleaned(draft: Draft) -> tuple[Draft, str]:
    if not (draft.given or draft.suffix) and _CLEAN.fullmatch(draft.family):
        return draft, ""
    (given, first), (family, second), (suffix, third) = map(_clean_part, (draft.given, draft.family, draft.suffix))
    given = "" if given in _NO_GIVEN_NAME else _HONORIFIC.sub("", given)
    if not (given or draft.kept_whole):
        family = _HONORIFIC.sub("", family).removeprefix("null ")
    return Draft(family, given, suffix, draft.kept_whole), first + second + third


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


def _initials_first(drafts: list[Draft]) -> list[Draft]:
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
        turned[draft] = Draft(family, initials, draft.suffix)
    return [turned.get(draft, draft) for draft in drafts]
