"""Finding where each name begins and ends: in typed text, in BibTeX and in objects."""

import re
from typing import Any

from generator.model.name import GIVEN_NAMES, PARTICLES, SUFFIX, guess_name, has_common_part, names_a_group
from generator.readers.normalise.names.cleaning import (
    INITIALS,
    RawName,
    is_family_then_initials,
    visible_text,
    without_marks,
    without_markup,
)
from generator.readers.normalise.values import one_line, text_of
from generator.readers.publication.private_text import without_private
from generator.text import RichText

_AND = re.compile(r"(?:^| )(?:and|AND|&|und) ")
_AND_MORE = re.compile(
    r",? (?:[Ee]t\.? ?[Aa]l\.?|and others|\(?(?:\+ ?|and )\d{1,4} (?:more|others?|additional)[a-z ]{0,20}\)?)$"
    r"|…? - [^-]{0,200}(?:19|20)\d\d - \S{1,80}$"  # Google Scholar adds the venue, the year and the site.
    r"|, [A-Z]{1,3} ?(?:…|\.{3})$|(?<=[\u3400-\u9fff]{2})等$"
)
_PREPOSITION = re.compile(" (?:for|of|on|in) ")
_SEPARATOR = re.compile(r"[;|；、·•](?<!\w·)")
# Affiliations and ids in brackets end a name; a nickname stands inside one. A star after an affiliation is how a
# submission system shows its contact, not a mark of the authors'.
_ASIDE = re.compile(
    r"(?:\((?![*†‡]+\))[^()]{0,200}+(?:\([^()]{0,200}+\)[^()]{0,200}+){0,4}+\)"
    r"|（[^（）]{0,200}）|(?<=[\w. ])\[[^\[\]]{1,200}+\]|<\s?>)[*†‡]{0,3}"
    r"(?= ?(?:[;|,\n；、]|$|and |& ))"
)
_NUMBERS_BEFORE_MARK = re.compile(r"(?<=[a-z]{2})\d(?:,\d){0,5},?(?=[*†‡])")
_CAMEL_PREFIX = re.compile(r"(?:Ma?c|D[aeiu]|Del|L[aeo]|V[ao]n|Vander|Fitz|El|Al|Ben|Abd[eu]l|San|St)$")

# A comma may stand between two people, between a family name and a given name, or before a suffix.
_COMPANY = re.compile(r"(?:Inc|Ltd|LLC)\.?")
_SUFFIXES_OR_NAMES = ("Filho", "Neto", "Junior", "Júnior", "Sobrinho", "fils")
_DEGREE = re.compile(r"Ph\.? ?D\.?|MSc|MPH|(?:(?:Senior|Student|Graduate Student|Life) )?(?:Member|Fellow)|IEEE")
# Catalogues add these after "Family, Given". Elsewhere "Ed" is a name and "MD" initials.
_ROLE = re.compile(r"(?i)(?:eds?|editors?|comp|compiler|trans|translator|author|illus|hrsg|m\.?d|rn|dr|prof|sir)\.?")
_HAN_NAME = re.compile("[\u3400-\u9fff\uac00-\ud7af]{2,4}")
_CHINESE_AND_KOREAN_SURNAMES = (
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁"
    "任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤김이박최정강조윤장임한"
)

# Inside BibTeX's braces, what would split a name is swapped for private characters until the splitting is done.
_HIDDEN = str.maketrans(" ,;&(", "\ue000\ue001\ue002\ue003\ue004")
_SHOWN = {stand_in: character for character, stand_in in _HIDDEN.items()}
_BRACED = re.compile(r"\{(?!\\)(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}")
_NAMED_PART = re.compile(r"(?:^|,) ?(family|given|prefix|suffix) ?= ?([^,]*)")

_AUTHOR_ROLES = ("author", "presenter", "programmer", "inventor")


def in_text(text: str, inverted: bool, is_item: bool = False) -> list[RawName]:
    """Split a list that was typed as text. `is_item` says that it is one item of a list, so most likely one name."""
    text = _as_one_line(text, inverted)
    groups = [group for group in _SEPARATOR.split(text) if group.strip()]
    if len(groups) == 1 and not is_item:
        fused = _without_separators(text)
        if len(fused) > 1:
            return [RawName(name) for name in fused]
    has_separators = len(groups) > 1
    raw_names = []
    for group in groups:
        raw_names += _in_group(group, inverted or has_separators, is_alone=is_item or has_separators)
    return raw_names


def _in_group(group: str, inverted: bool, is_alone: bool) -> list[RawName]:
    """Split at "and", and then at commas. A group that `is_alone` was set apart by its source as one name."""
    parts = [part.strip(" ,") for part in _AND.split(group) if part.strip(" ,")]
    parts = _with_groups_whole(parts)
    if is_alone and (names_a_group(group) or any(" " not in part for part in parts)):
        parts = [group] if "&" in group else [" and ".join(parts)]
    # In "Ann Lee, Bo Dam and Cy Roe" the last part shows that the comma stands between two people.
    has_bare_name = any("," not in part and " " in part for part in parts)
    all_inverted = not has_bare_name and (inverted or len(parts) > 1)
    is_one_name = all_inverted and (is_alone or len(parts) > 1)
    raw_names = []
    for part in parts:
        raw_names += _at_commas(part, all_inverted, is_one_name)
    return raw_names


def _with_groups_whole(parts: list[str]) -> list[str]:
    """Undo the split at an "and" inside a name such as "Centre for Owls and Bats", where no person follows it."""
    runs: list[list[str]] = []
    is_in_group = False
    for part in parts:
        is_person = " " in part and not _PREPOSITION.search(part)
        if is_in_group and not is_person and not names_a_group(part):
            runs[-1].append(part)
        else:
            runs.append([part])
            last_name = part.rpartition(",")[2]
            is_in_group = bool(_PREPOSITION.search(last_name)) and names_a_group(last_name)
    return [" and ".join(run) for run in runs]


def _as_one_line(text: str, inverted: bool) -> str:
    """Remove markup, affiliations and "et al.". Names that stood one to a line get semicolons."""
    text = visible_text(text)
    lines = [one_line(line) for line in text.replace("，", ",").split("\n") if line.strip()]
    is_column = all(map(_may_be_one_name, lines)) and not _SEPARATOR.search(text)
    text = (";" if is_column else " ").join(lines)
    text = _AND_MORE.sub("", text)
    text = _ASIDE.sub(lambda aside: aside[0] if inverted and _is_nickname(aside) else "", text)
    text = _NUMBERS_BEFORE_MARK.sub("", text)
    text = re.sub(r", ?([*†‡]{1,3})(?= ?(?:[,;]|$))", r"\1", text)  # "Lee*,†" has two marks.
    if text.count(".") == 1 and is_family_then_initials(text.partition(",")[0]) and "," in text:
        return text.removesuffix(".")  # PubMed ends the list with a full stop.
    return text


def _may_be_one_name(line: str) -> bool:
    is_part_of_list = line.count(",") > 1 or line.endswith((",", " and")) or _AND.search(line)
    return " " in line and not is_part_of_list


def _is_nickname(aside: re.Match[str]) -> bool:
    """Tell a nickname, as in "Lee, Qi (Rose)", from an affiliation in the same place."""
    follows_given_name = re.search(r", [\w. -]{1,40}$", aside.string[max(0, aside.start() - 42) : aside.start()])
    is_one_word = re.fullmatch(r"\((?!Eds?\)|Editors?\)|Author\))[A-Z][a-z]+(?:-[A-Za-z]+)?\)[*†‡]*", aside[0])
    return bool(follows_given_name and is_one_word)


def _without_separators(text: str) -> list[str]:
    """Split "Ann LeeBo Dam", as Springer Link writes it, or Chinese names with only spaces between them."""
    if "," in text or _AND.search(text) or names_a_group(text) or "{" in text:
        return []
    if not text.isascii() and all(map(_is_chinese_name, text.split())):
        return text.split()
    names, start = [], 0
    for at in range(1, len(text)):
        is_seam = text[at].isupper() and (text[at - 1].islower() or text.endswith("Jr.", 0, at))
        if is_seam and _is_whole_name(text[start:at]) and " " in text[at:]:
            names.append(text[start:at])
            start = at
    return [*names, text[start:]]


def _is_whole_name(text: str) -> bool:
    """Tell whether a name could end here, as "Ann Mc" and "Prof. Jae" could not."""
    words = [word for word in text[-200:].split() if word not in ("Prof.", "Dr.")]
    return len(words) > 1 and not _CAMEL_PREFIX.fullmatch(words[-1].rpartition("-")[2])


def _at_commas(text: str, inverted: bool, is_one_name: bool = False) -> list[RawName]:
    pieces, suffixes = _pieces_and_suffixes(text)
    if not suffixes:
        pieces = _with_stray_initials_joined(pieces)
    if len(pieces) == 3 and _is_one_family_name(pieces[0]):
        name = _in_three_parts(pieces, is_one_name)
        if name:
            return [name]
    if not _are_pairs(pieces, inverted):
        return [RawName(piece, suffix=suffixes.get(at, "")) for at, piece in enumerate(pieces)]
    raw_names = []
    for at in range(0, len(pieces), 2):
        suffix = suffixes.get(at) or suffixes.get(at + 1, "")
        raw_names.append(RawName(pieces[at], pieces[at + 1], suffix))
    return raw_names


def _with_stray_initials_joined(pieces: list[str]) -> list[str]:
    """Read "Marsh, BT" as one name, in a list whose others are written as "Oakes D"."""
    joined: list[str] = []
    for piece in pieces:
        if joined and INITIALS.fullmatch(without_marks(piece)[0]) and _is_one_family_name(joined[-1]):
            joined[-1] += f" {piece}"
        else:
            joined.append(piece)
    is_mixed = len(pieces) / 2 < len(joined) < len(pieces)
    if is_mixed and all(is_family_then_initials(without_marks(name)[0]) for name in joined):
        return joined
    return pieces


def is_turned_round(text: str) -> bool:
    """Tell "Ramos Vega, Ana Lucia" from two people, by a given name that follows the comma and none before it."""
    if text.count(",") != 1:
        return False
    before, after = (guess_name(part.strip()) for part in text.split(","))
    is_whole_name = has_common_part(after._replace(given=""))
    return after.given in GIVEN_NAMES and not is_whole_name and not has_common_part(before)


def _pieces_and_suffixes(text: str) -> tuple[list[str], dict[int, str]]:
    """Split at commas. A suffix such as "Jr." goes under the position of the piece before it."""
    pieces: list[str] = []
    suffixes: dict[int, str] = {}
    has_three_parts = text.count(",") == 2
    for piece in map(str.strip, text.split(",")):
        bare = piece.rstrip("*†‡")
        is_fourth = has_three_parts and bare == "IV"  # Otherwise it is initials.
        is_in_the_middle = has_three_parts and bare in _SUFFIXES_OR_NAMES and len(pieces) == 1
        if pieces and (SUFFIX.fullmatch(bare) or _COMPANY.fullmatch(bare) or is_fourth or is_in_the_middle):
            suffixes[len(pieces) - 1] = piece
        elif re.search(r"[^\W\d]", piece) and not (pieces and _is_appendage(piece, pieces[-1])):
            pieces.append(piece)
    return pieces, suffixes


def _is_chinese_name(text: str) -> bool:
    """Tell a whole Chinese or Korean name from one part of a Japanese name."""
    return bool(_HAN_NAME.fullmatch(text)) and text[0] in _CHINESE_AND_KOREAN_SURNAMES


def _is_appendage(piece: str, before: str) -> bool:
    """Tell whether a piece is a degree or the letter of an affiliation. After a lone family name, "MD" is initials."""
    if re.fullmatch("MD|RN|[a-h]", piece):
        return not _is_one_family_name(before)
    return bool(_DEGREE.fullmatch(piece))


def _in_three_parts(pieces: list[str], is_one_name: bool) -> RawName | None:
    family, second, third = pieces
    if _ROLE.fullmatch(third):
        return RawName(family, second)
    if _ROLE.fullmatch(second) and is_one_name and not INITIALS.fullmatch(third):  # BibTeX's order.
        return RawName(family, third)
    if INITIALS.fullmatch(third) or (is_one_name and family.isascii() and " " not in third):
        return RawName(family, f"{second} {third}")
    return None


def _are_pairs(pieces: list[str], inverted: bool) -> bool:
    """Tell whether the pieces alternate between family and given names."""
    if not pieces or len(pieces) % 2:
        return False
    if len(pieces) == 2 and inverted:
        return not _are_whole_names(*pieces)
    if all(map(is_family_then_initials, pieces)) or all(map(_HAN_NAME.fullmatch, pieces)):
        return False
    return all(
        _is_one_family_name(family) or " " not in given or _ends_in_initials(given)
        for family, given in zip(pieces[::2], pieces[1::2], strict=True)
    )


def _are_whole_names(first: str, second: str) -> bool:
    """Tell two people from "Family, Given". No family name has an initial, and few given names one in the middle."""
    if _is_chinese_name(first) and _is_chinese_name(second):
        return True
    if _is_one_family_name(first) or " " not in second or _ends_in_initials(second):
        return False
    if first.partition(" ")[0] in GIVEN_NAMES and second.rpartition(" ")[2] not in GIVEN_NAMES:
        return True
    return bool(re.search(r"(?:^| )[A-Z]\.? ?(?<=[. ])\w", first) or re.search(r"[a-z] [A-Z]\. \w\w", second))


def _ends_in_initials(given: str) -> bool:
    """Tell "Ann B." and "A B", which are given names, from "Zhe XU", which is a whole name."""
    words = given.split()
    return all(map(INITIALS.fullmatch, words[-1:] if given.endswith(".") else words))


def _is_one_family_name(text: str) -> bool:
    return all(word.lower() in PARTICLES for word in text.split()[:-1])


def in_bibtex(text: str) -> list[RawName]:
    """Split a BibTeX or BibLaTeX field, where braces keep words together."""
    guarded = _guarded(without_markup(one_line(without_private(text))))
    if _NAMED_PART.search(guarded.replace(" and ", ",")):
        raw_names = []
        for name in guarded.split(" and "):
            raw_names += _in_named_parts(name) or in_text(name, inverted=True)
    else:
        raw_names = in_text(guarded, inverted=True)
    return [_unguarded(_by_braces(raw)) for raw in raw_names]


def _guarded(text: str) -> str:
    depth = 0
    pieces = []
    for piece in re.split(r"(\\.|[{}])", text):
        if piece == "{":
            depth += 1
        elif piece == "}":
            depth -= 1
        elif depth > 0 or piece in ("\\,", "\\;"):
            piece = piece.translate(_HIDDEN)
        pieces.append(piece)
    return re.sub(r"(?<!\\)~", " ", "".join(pieces)).replace("\\&", "&")


def _in_named_parts(name: str) -> list[RawName]:
    """Read BibLaTeX's long form, as in "family=Dam, given=Bo, prefix=van"."""
    parts = {key: value.strip() for key, value in _NAMED_PART.findall(name)}
    family = _with_particle(parts.get("prefix", ""), parts.get("family", ""))
    return [RawName(family, parts.get("given", ""), parts.get("suffix", ""))] if parts else []


def _by_braces(raw: RawName) -> RawName:
    """Take a name that is all in braces for a group, and last words in braces for the family name."""
    if raw.given or "{" not in raw.family:
        return raw
    given, _, last = raw.family.rpartition(" ")
    if not _BRACED.fullmatch(without_marks(last)[0]):
        return raw
    if not given:
        return raw._replace(kept_whole="as a group")
    return RawName(last, given, raw.suffix) if " " in last.translate(_SHOWN) else raw


def _unguarded(raw: RawName) -> RawName:
    family, given, suffix = (_without_tex(part.translate(_SHOWN)) for part in raw[:3])
    return RawName(family, given, suffix, raw.kept_whole)


def _without_tex(text: str) -> str:
    if "{" not in text:
        return text
    bare, marks = without_marks(text)
    return RichText.from_latex(bare).readable() + marks


def in_object(person: dict[Any, Any]) -> list[RawName]:
    """Read a name that is given as an object, as in CSL, Crossref, DataCite, Zotero and OpenAlex."""
    parts = {re.sub(r"[\W_]", "", str(key)).lower(): value for key, value in person.items()}
    if parts.get("creatortype", "author") not in _AUTHOR_ROLES:
        return []
    if isinstance(parts.get("author"), dict):
        return [RawName(text_of(parts["author"]))]

    def first_of(*keys: str) -> str:
        return text_of([parts.get(key) for key in keys])

    given = first_of("given", "first", "firstname", "givenname", "givennames", "forename")
    family = first_of("family", "last", "lastname", "familyname", "familynames", "surname")
    if family:
        given = f"{given} {first_of('middle', 'middlename')} {first_of('droppingparticle')}".strip()
        family = _with_particle(first_of("nondroppingparticle", "particle"), family) + first_of("marks")
        return [RawName(family, given, first_of("suffix"), "as a group" if parts.get("isgroup") is True else "")]
    whole = first_of("literal", "fullname", "name", "displayname", "text") or given
    # Crossref, whose authors have a sequence, gives a `name` to organisations only.
    if first_of("nametype") == "Organizational" or "sequence" in parts or first_of("group"):
        return [RawName(first_of("group") or whole, kept_whole="as a group")]
    if first_of("literal") or "creatortype" in parts:
        return [RawName(whole, kept_whole="as a literal")]
    return [RawName(whole)] if names_a_group(whole) else _at_commas(whole, inverted=True)


def _with_particle(particle: str, family: str) -> str:
    """Put a particle before a family name. No space follows that of "d'Alembert" or "al-Farabi"."""
    return particle + family if particle.endswith(("'", "’", "-")) else f"{particle} {family}".strip()
