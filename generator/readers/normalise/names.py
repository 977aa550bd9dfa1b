"""Author lists in any style become names written "Given Family"."""

import html
import re
from typing import Any

from generator.model.name import Name, guess_name
from generator.readers.normalise.privacy import without_private
from generator.readers.normalise.values import as_list, filled, one_line, text_of
from generator.text import RichText

_PARTICLES = frozenset(
    ("van", "von", "der", "den", "de", "del", "della", "di", "da", "do", "dos", "das", "du", "la", "le", "ter", "ten",
     "el", "al", "bin", "ben", "st.", "zu", "af")
)  # fmt: skip
_SUFFIX = re.compile(r"(?:Jr|Sr|Jnr|Inc|Ltd|LLC)\.?|II|III|2nd|3rd")
_DEGREE = re.compile(r"Ph\.? ?D\.?|MSc|MPH")
_NOBODY = re.compile(r"(?i)others|et\.? al\.?|and|\.{3}|…|\W*")
_ORGANISATION = re.compile(
    r"\b(?:Consortium|Collaboration|Committee|Group|Team|Institutes?|University|Organi[sz]ation|Association|Society"
    r"|Council|Cent(?:er|re)s?|Department|Administration|Agency|Academy|Academies|Commission|Foundation|Ministry)\b"
)
_AND = re.compile(r"(?:^| )(?:and|AND|&|und) ")
_ET_AL = re.compile(r",? et\.? al\.?$")
_SEPARATOR = re.compile(r"[;|；、·•](?<!\w·)")
# Affiliations and ids in brackets end a name; a nickname stands inside one.
_ASIDE = re.compile(r"(?:\([^()]{0,200}\)|\[\d{1,3}\]|<\s?>)[*†‡]{0,3}(?= ?(?:[;|,\n]|$|and |& ))")
_MARKS = re.compile(
    r"[\u200e\u200f*∗†‡§¶✉⋆★¹²³⁰⁴-⁹]|\$\^[^$]{1,20}\$|\\textsuperscript\{[^{}]{0,20}\}| \d{4}$|(?<=[a-z]{2})\d$"
)
_INITIALS = re.compile(r"(?:[^\W\d_a-z]\.[ -]?){1,4}[A-Z]?|[A-Z](?:-?[A-Z]){0,2}")
# Most names need no work: words of letters, the last of them not in capitals.
_SIMPLE_NAME = re.compile(r"(?:(?:[A-Z]\.|[A-Z][a-zß-öø-ɏA-Z-]*+) )+[A-Z][a-zß-öø-ɏA-Z-]*[a-zß-öø-ɏ]")


def split_authors(value: Any, inverted: bool = False, latex: bool = False) -> tuple[Name, ...]:
    return tuple(map(guess_name, _whole_names(value, inverted, latex)))


def _whole_names(value: Any, inverted: bool, latex: bool) -> tuple[str, ...]:
    """`inverted` says that the format writes "Family, Given", which settles the cases that could be two people."""
    if isinstance(value, dict) and "author" in value:
        value = value["author"]
    items = as_list(value)
    if items is None and isinstance(value, dict) and "value" not in value:
        items = [value]
    if items is None and isinstance(value, str) and value.count(",") > 1:
        pieces = value.split(", ")
        if all(map(_is_simple, pieces)):
            return tuple(pieces)
    if items is None:
        names = _in_bibtex(filled(value)) if latex else _in_text(filled(value), inverted)
    elif all(map(_is_simple, items)):
        return tuple(map(str, items))
    else:
        names = [name for item in items for name in _in_item(item, inverted or len(items) > 1)]
    tidy = [_tidy(name) for name in names]
    return tuple(_initials_first([name for name in tidy if not _NOBODY.fullmatch(name)]))


def _is_simple(item: Any) -> bool:
    return type(item) is str and bool(_SIMPLE_NAME.fullmatch(item)) and " AND " not in item and "Ã" not in item


def _in_item(item: Any, inverted: bool) -> list[str]:
    if _is_simple(item):
        return [item]
    if isinstance(item, dict):
        return [_in_object(item)]
    text = filled(item)
    if _ORGANISATION.search(text) and "(" not in text:
        return [text]
    return _in_text(one_line(text), inverted, is_item=True)


def _in_object(person: dict[Any, Any]) -> str:
    parts = {re.sub(r"[\W_]", "", str(key)).lower(): value for key, value in person.items()}
    if parts.get("creatortype", "author") not in ("author", "presenter", "programmer", "inventor"):
        return ""
    if isinstance(parts.get("author"), dict):
        return text_of(parts["author"])

    def first_of(*keys: str) -> str:
        return text_of([parts.get(key) for key in keys])

    given = first_of("given", "first", "firstname", "givenname", "givennames", "forename")
    family = first_of("family", "last", "lastname", "familyname", "familynames", "surname")
    if family:
        middle = first_of("middle", "middlename")
        particles = first_of("droppingparticle"), first_of("nondroppingparticle")
        return " ".join((given, middle, *particles, family, first_of("suffix")))
    if literal := first_of("literal"):
        return literal
    whole = first_of("fullname", "name", "displayname", "text") or given
    return whole if _ORGANISATION.search(whole) else " ".join(_at_commas(whole, inverted=True))


def _in_bibtex(text: str) -> list[str]:
    """Braces keep "and" and commas from splitting a name."""
    hidden = str.maketrans(" ,;&(", "\ue000\ue001\ue002\ue003\ue004")
    depth, pieces = 0, []
    for piece in re.split(r"(\\.|[{}])", one_line(without_private(text))):
        depth += (piece == "{") - (piece == "}")
        pieces.append(piece.translate(hidden) if depth > 0 or piece in ("\\,", "\\;") else piece)
    guarded = re.sub(r"(?<!\\)~", " ", "".join(pieces)).replace("\\&", "&")
    shown = {stand_in: character for character, stand_in in hidden.items()}
    names = [name.translate(shown) for name in _in_text(guarded, inverted=True)]
    return [_without_tex(name) if "{" in name else name for name in names]


def _without_tex(name: str) -> str:
    return RichText.from_latex(_MARKS.sub("", name)).readable()


def _in_text(text: str, inverted: bool, is_item: bool = False) -> list[str]:
    if "&" in text:
        text = html.unescape(text)
    lines = [one_line(line) for line in without_private(text).replace("，", ",").split("\n") if line.strip()]
    is_column = all(line.count(",") < 2 and " " in line for line in lines) and not _SEPARATOR.search(text)
    is_column = is_column and not any(line.endswith((",", " and")) or _AND.search(line) for line in lines)
    text = _ET_AL.sub("", _ASIDE.sub("", (";" if is_column else " ").join(lines)))
    if text.count(".") == 1 and _is_family_then_initials(text.partition(",")[0]) and "," in text:
        text = text.removesuffix(".")  # PubMed ends the list with a full stop.
    groups = [group for group in _SEPARATOR.split(text) if group.strip()]
    names = []
    for group in groups:
        parts = [part.strip(" ,") for part in _AND.split(group) if part.strip(" ,")]
        if (is_item or len(groups) > 1) and (_ORGANISATION.search(group) or any(" " not in part for part in parts)):
            parts = [" and ".join(parts)] if "&" not in group else [group]
        # In "Ann Lee, Bo Dam and Cy Roe" the last part shows that the comma stands between two people.
        has_bare_name = any("," not in part and " " in part for part in parts)
        all_inverted = not has_bare_name and (inverted or len(groups) > 1 or len(parts) > 1)
        names += [name for part in parts for name in _at_commas(part, all_inverted)]
    return names


def _at_commas(text: str, inverted: bool) -> list[str]:
    pieces: list[str] = []
    suffixes: dict[int, str] = {}
    for piece in map(str.strip, text.split(",")):
        if pieces and (_SUFFIX.fullmatch(piece) or (piece == "IV" and text.count(",") == 2)):  # Else it is initials.
            suffixes[len(pieces) - 1] = piece
        elif re.search(r"[^\W\d]", piece) and not _DEGREE.fullmatch(piece):
            pieces.append(piece)
    size = 2 if _are_pairs(pieces, inverted) else 1
    return [
        " ".join([*reversed(pieces[start : start + size]), *(suffixes.get(start + n, "") for n in range(size))])
        for start in range(0, len(pieces), size)
    ]


def _are_pairs(pieces: list[str], inverted: bool) -> bool:
    """Whether the pieces alternate between family and given names."""
    if not pieces or len(pieces) % 2:
        return False
    if len(pieces) == 2 and inverted:
        return True
    if all(map(_is_family_then_initials, pieces)) or all(map(_is_han_name, pieces)):
        return False
    return all(
        _is_one_family_name(family) or " " not in given or _ends_in_initials(given)
        for family, given in zip(pieces[::2], pieces[1::2], strict=True)
    )


def _ends_in_initials(given: str) -> bool:
    """As "Ann B." and "A B" do, while "Zhe XU" is a whole name."""
    words = given.split()
    return all(map(_INITIALS.fullmatch, words[-1:] if given.endswith(".") else words))


def _is_han_name(text: str) -> bool:
    return bool(re.fullmatch("[\u3400-\u9fff\uac00-\ud7af]{2,4}", text))


def _is_one_family_name(text: str) -> bool:
    return all(word.lower() in _PARTICLES for word in text.split()[:-1])


def _is_family_then_initials(name: str) -> bool:
    family, _, initials = name.rpartition(" ")
    has_initials = bool(_INITIALS.fullmatch(initials)) and not _SUFFIX.fullmatch(initials)
    return has_initials and bool(family) and not any("." in word or len(word) == 1 for word in family.split())


def _initials_first(names: list[str]) -> list[str]:
    """PubMed and Scopus write "Lee AB". Only a whole list in that style is turned, so that "Zhe XU" is not."""
    people = [name for name in names if not _ORGANISATION.search(name)]
    if not all(map(_is_family_then_initials, people)):
        return names
    endings = [name.rpartition(" ")[2] for name in people]
    if not any(len(ending) == 1 or "." in ending or not re.search("[AEIOUY]", ending) for ending in endings):
        return names
    return [name if _ORGANISATION.search(name) else " ".join(name.rpartition(" ")[::-2]) for name in names]


def _tidy(name: str) -> str:
    name = without_private(html.unescape(name) if "&" in name else name)
    if "\\" in name:
        name = _without_tex(name)
    return one_line(_MARKS.sub("", one_line(text_of(name)))).strip(" ,;")
