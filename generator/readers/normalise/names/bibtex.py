"""Names in a BibTeX or BibLaTeX field, where braces keep words together."""

import re

from generator.readers.normalise.names.drafts import Draft
from generator.readers.normalise.names.lists import in_text
from generator.readers.normalise.names.marks import without_marks, without_markup
from generator.readers.normalise.names.objects import with_particle
from generator.readers.normalise.values import one_line
from generator.readers.publication.private_text import without_private
from generator.text import RichText
from generator.text.patterns import regex

# Inside braces, what would split a name is swapped for private characters until the splitting is done.
_HIDDEN = str.maketrans(" ,;&(", "\ue000\ue001\ue002\ue003\ue004")
_SHOWN = {stand_in: character for character, stand_in in _HIDDEN.items()}
_BRACED = regex(r"\{(?!\\)(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}")
_NAMED_PART = regex(r"(?:^|,) ?(family|given|prefix|suffix) ?= ?([^,]*)")


def in_bibtex(text: str) -> list[Draft]:
    guarded = _guarded(without_markup(one_line(without_private(text))))
    if _NAMED_PART.search(guarded.replace(" and ", ",")):
        drafts = [draft for name in guarded.split(" and ") for draft in _extended(name) or in_text(name, inverted=True)]
    else:
        drafts = in_text(guarded, inverted=True)
    return [_unguarded(_by_braces(draft)) for draft in drafts]


def _guarded(text: str) -> str:
    depth, pieces = 0, []
    for piece in re.split(r"(\\.|[{}])", text):
        depth += (piece == "{") - (piece == "}")
        pieces.append(piece.translate(_HIDDEN) if depth > 0 or piece in ("\\,", "\\;") else piece)
    return re.sub(r"(?<!\\)~", " ", "".join(pieces)).replace("\\&", "&")


def _extended(name: str) -> list[Draft]:
    """BibLaTeX can name each part: "family=Dam, given=Bo, prefix=van"."""
    parts = {key: value.strip() for key, value in _NAMED_PART.findall(name)}
    family = with_particle(parts.get("prefix", ""), parts.get("family", ""))
    return [Draft(family, parts.get("given", ""), parts.get("suffix", ""))] if parts else []


def _by_braces(draft: Draft) -> Draft:
    """Braces around all of a name make it an organisation's, and around its last words the family name."""
    if draft.given or "{" not in draft.family:
        return draft
    given, _, last = draft.family.rpartition(" ")
    if not _BRACED.fullmatch(without_marks(last)[0]):
        return draft
    if not given:
        return draft._replace(kept_whole="as a group")
    return Draft(last, given, draft.suffix) if " " in last.translate(_SHOWN) else draft


def _unguarded(draft: Draft) -> Draft:
    family, given, suffix = (_without_tex(part.translate(_SHOWN)) for part in draft[:3])
    return Draft(family, given, suffix, draft.kept_whole)


def _without_tex(text: str) -> str:
    if "{" not in text:
        return text
    bare, marks = without_marks(text)
    return RichText.from_latex(bare).readable() + marks
