"""Finding where each name begins and ends: in typed text, in BibTeX and in objects."""

import html
import re
from typing import Any

from generator.model.name import PARTICLES, SUFFIX, names_a_group
from generator.readers.normalise.names.cleaning import (
    INITIALS,
    RawName,
    is_family_then_initials,
    without_marks,
    without_markup,
)
from generator.readers.normalise.values import one_line, text_of
from generator.readers.publication.private_text import without_private
from generator.text import RichText
from generator.text.patterns import regex

_AND = regex(r"(?:^| )(?:and|AND|&|und) ")
_AND_MORE = regex(
    r",? (?:[Ee]t\.? ?[Aa]l\.?|and others|\(?(?:\+ ?|and )\d{1,4} (?:more|others?|additional)[a-z ]{0,20}\)?)$"
    r"|…? - [^-]{0,200}(?:19|20)\d\d - \S{1,80}$"  # Google Scholar adds the venue, the year and the site.
    r"|, [A-Z]{1,3} ?(?:…|\.{3})$|(?<=[\u3400-\u9fff]{2})等$"
)
_SEPARATOR = regex(r"[;|；、·•](?<!\w·)")
# Affiliations and ids in brackets end a name; a nickname stands inside one. A star after an affiliation is how a
# submission system shows its contact, not a mark of the authors'.
_ASIDE = regex(
    r"(?:\((?![*†‡]+\))[^()]{0,200}+(?:\([^()]{0,200}+\)[^()]{0,200}+){0,4}+\)"
    r"|（[^（）]{0,200}）|(?<=[\w. ])\[[^\[\]]{1,200}+\]|<\s?>)[*†‡]{0,3}"
    r"(?= ?(?:[;|,\n；、]|$|and |& ))"
)
_NUMBERS_BEFORE_MARK = regex(r"(?<=[a-z]{2})\d(?:,\d){0,5},?(?=[*†‡])")
_CAMEL_PREFIX = regex(r"(?:Ma?c|D[aeiu]|Del|L[aeo]|V[ao]n|Vander|Fitz|El|Al|Ben|Abd[eu]l|San|St)$")
_COMPANY = regex(r"(?:Inc|Ltd|LLC)\.?")
_SUFFIXES_OR_NAMES = ("Filho", "Neto", "Junior", "Júnior", "Sobrinho", "fils")
_DEGREE = regex(r"Ph\.? ?D\.?|MSc|MPH|(?:(?:Senior|Student|Graduate Student|Life) )?(?:Member|Fellow)|IEEE")
# Catalogues add these after "Family, Given". Elsewhere "Ed" is a name and "MD" initials.
_ROLE = regex(r"(?i)(?:eds?|editors?|comp|compiler|trans|translator|author|illus|hrsg|m\.?d|rn|dr|prof|sir)\.?")
_HAN_NAME = regex("[\u3400-\u9fff\uac00-\ud7af]{2,4}")
_CHINESE_AND_KOREAN_SURNAMES = (
    "王李张張刘劉陈陳杨楊黄黃赵趙吴吳周徐孙孫马馬朱胡郭何高林罗羅郑鄭梁谢謝宋唐许許韩韓冯邓曹彭曾肖田董袁潘于蒋蔡余杜叶程苏魏吕丁"
    "任沈姚卢姜崔钟谭陆汪范金石廖贾夏韦付方白邹孟熊秦邱江尹薛闫段雷侯龙史陶黎贺顾毛郝龚邵万钱严覃武戴莫孔向汤김이박최정강조윤장임한"
)
# Common, and seldom a family name.
_GIVEN_NAMES = frozenset(
    ("Aaron", "Adrian", "Alan", "Alberto", "Alessandro", "Alex", "Alexandra", "Alice", "Amy", "Ana", "Andrea",
     "Andreas", "Andrew", "Angela", "Ann", "Anna", "Anne", "Antonio", "Barbara", "Bill", "Bob", "Brian", "Carlos",
     "Carol", "Catherine", "Charles", "Chris", "Christian", "Christopher", "Claire", "Dan", "Daniel", "Dmitry",
     "Elena", "Elizabeth", "Emily", "Emma", "Eric", "Eva", "Francesco", "Frank", "Gary", "Giovanni", "Greg", "Hannah",
     "Hans", "Helen", "Hiroshi", "Ian", "Igor", "Ivan", "Jack", "Jan", "Jane", "Jason", "Jeff", "Jennifer", "Jessica",
     "Jim", "Joe", "John", "Jonathan", "Jorge", "Jose", "José", "Joseph", "Josh", "Juan", "Julia", "Julie", "Karen",
     "Kate", "Ken", "Kevin", "Laura", "Linda", "Lisa", "Luca", "Luis", "Marco", "Maria", "María", "Marie", "Mark",
     "Mary", "Matt", "Matthew", "Max", "Michael", "Mike", "Mohammad", "Nancy", "Nicolas", "Nick", "Olga", "Pablo",
     "Patrick", "Pedro", "Peter", "Pierre", "Rachel", "Rahul", "Raj", "Rebecca", "Richard", "Robert", "Ryan", "Sam",
     "Sara", "Sarah", "Sebastian", "Sergey", "Sophie", "Stefan", "Stephen", "Steve", "Steven", "Susan", "Tim", "Tom",
     "Victor", "William", "Yuki")
)  # fmt: skip
# Inside braces, what would split a name is swapped for private characters until the splitting is done.
_HIDDEN = str.maketrans(" ,;&(", "\ue000\ue001\ue002\ue003\ue004")
_SHOWN = {stand_in: character for character, stand_in in _HIDDEN.items()}
_BRACED = regex(r"\{(?!\\)(?:[^{}]|\{(?:[^{}]|\{[^{}]*+\})*+\})*+\}")
_NAMED_PART = regex(r"(?:^|,) ?(family|given|prefix|suffix) ?= ?([^,]*)")
_AUTHOR_ROLES = ("author", "presenter", "programmer", "inventor")


def in_text(text: str, inverted: bool, is_item: bool = False) -> list[RawName]:
    """`is_item` says that the text is one item of a list, so most likely one name."""
    text = _as_one_line(text, inverted)
    groups = [group for group in _SEPARATOR.split(text) if group.strip()]
    if len(groups) == 1 and not is_item and len(fused := _without_separators(text)) > 1:
        return [RawName(name) for name in fused]
    drafts = []
    for group in groups:
        parts = [part.strip(" ,") for part in _AND.split(group) if part.strip(" ,")]
        is_alone = is_item or len(groups) > 1
        if is_alone and (names_a_group(group) or any(" " not in part for part in parts)):
            parts = [" and ".join(parts)] if "&" not in group else [group]
        # In "Ann Lee, Bo Dam and Cy Roe" the last part shows that the comma stands between two people.
        has_bare_name = any("," not in part and " " in part for part in parts)
        all_inverted = not has_bare_name and (inverted or len(groups) > 1 or len(parts) > 1)
        for part in parts:
            drafts += at_commas(part, all_inverted, is_one_name=all_inverted and (is_alone or len(parts) > 1))
    return drafts


def _as_one_line(text: str, inverted: bool) -> str:
    """Without markup, affiliations and "et al.". Names that stood one to a line get semicolons."""
    text = without_markup(without_private(html.unescape(text) if "&" in text else text))
    lines = [one_line(line) for line in text.replace("，", ",").split("\n") if line.strip()]
    is_column = all(line.count(",") < 2 and " " in line for line in lines) and not _SEPARATOR.search(text)
    is_column = is_column and not any(line.endswith((",", " and")) or _AND.search(line) for line in lines)
    text = _AND_MORE.sub("", (";" if is_column else " ").join(lines))
    text = _NUMBERS_BEFORE_MARK.sub("", _ASIDE.sub(lambda aside: aside[0] * (inverted and _is_nickname(aside)), text))
    text = re.sub(r", ?([*†‡]{1,3})(?= ?(?:[,;]|$))", r"\1", text)  # "Lee*,†" has two marks.
    if text.count(".") == 1 and is_family_then_initials(text.partition(",")[0]) and "," in text:
        return text.removesuffix(".")  # PubMed ends the list with a full stop.
    return text


def _is_nickname(aside: re.Match[str]) -> bool:
    """In "Lee, Qi (Rose)" it ends the name, as an affiliation would."""
    follows_given_name = re.search(r", [\w. -]{1,40}$", aside.string[max(0, aside.start() - 42) : aside.start()])
    is_one_word = re.fullmatch(r"\((?!Eds?\)|Editors?\)|Author\))[A-Z][a-z]+(?:-[A-Za-z]+)?\)[*†‡]*", aside[0])
    return bool(follows_given_name and is_one_word)


def _without_separators(text: str) -> list[str]:
    """Springer Link writes "Ann LeeBo Dam", and Chinese may have only spaces between whole names."""
    if "," in text or _AND.search(text) or names_a_group(text) or "{" in text:
        return []
    if not text.isascii() and all(map(is_chinese_name, text.split())):
        return text.split()
    names, start = [], 0
    for at in range(1, len(text)):
        is_seam = text[at].isupper() and (text[at - 1].islower() or text.endswith("Jr.", 0, at))
        if is_seam and _is_whole_name(text[start:at]) and " " in text[at:]:
            names.append(text[start:at])
            start = at
    return [*names, text[start:]]


def _is_whole_name(text: str) -> bool:
    """Not yet so in "Ann Mc" or "Prof. Jae"."""
    words = [word for word in text[-200:].split() if word not in ("Prof.", "Dr.")]
    return len(words) > 1 and not _CAMEL_PREFIX.fullmatch(words[-1].rpartition("-")[2])


def at_commas(text: str, inverted: bool, is_one_name: bool = False) -> list[RawName]:
    pieces: list[str] = []
    suffixes: dict[int, str] = {}
    for piece in map(str.strip, text.split(",")):
        bare = piece.rstrip("*†‡")
        is_fourth = bare == "IV" and text.count(",") == 2  # Otherwise it is initials.
        is_in_the_middle = bare in _SUFFIXES_OR_NAMES and len(pieces) == 1 and text.count(",") == 2
        if pieces and (SUFFIX.fullmatch(bare) or _COMPANY.fullmatch(bare) or is_fourth or is_in_the_middle):
            suffixes[len(pieces) - 1] = piece
        elif re.search(r"[^\W\d]", piece) and not (pieces and _is_appendage(piece, pieces[-1])):
            pieces.append(piece)
    if len(pieces) == 3 and _is_one_family_name(pieces[0]) and (one := _in_three_parts(pieces, is_one_name)):
        return [one]
    if not _are_pairs(pieces, inverted):
        return [RawName(piece, suffix=suffixes.get(at, "")) for at, piece in enumerate(pieces)]
    return [
        RawName(pieces[at], pieces[at + 1], suffixes.get(at) or suffixes.get(at + 1, ""))
        for at in range(0, len(pieces), 2)
    ]


def is_chinese_name(text: str) -> bool:
    """A whole one, as against the family or given name of a Japanese."""
    return bool(_HAN_NAME.fullmatch(text)) and text[0] in _CHINESE_AND_KOREAN_SURNAMES


def _is_appendage(piece: str, before: str) -> bool:
    """A degree, or the letter of an affiliation. After a lone family name, "MD" is initials."""
    return bool(_DEGREE.fullmatch(piece)) or (
        bool(re.fullmatch("MD|RN|[a-h]", piece)) and not _is_one_family_name(before)
    )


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
    """Whether the pieces alternate between family and given names."""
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
    """No family name has an initial in it, and few given names have one in the middle."""
    if is_chinese_name(first) and is_chinese_name(second):
        return True
    if _is_one_family_name(first) or " " not in second or _ends_in_initials(second):
        return False
    if first.partition(" ")[0] in _GIVEN_NAMES and second.rpartition(" ")[2] not in _GIVEN_NAMES:
        return True
    return bool(re.search(r"(?:^| )[A-Z]\.? ?(?<=[. ])\w", first) or re.search(r"[a-z] [A-Z]\. \w\w", second))


def _ends_in_initials(given: str) -> bool:
    """As "Ann B." and "A B" do, while "Zhe XU" is a whole name."""
    words = given.split()
    return all(map(INITIALS.fullmatch, words[-1:] if given.endswith(".") else words))


def _is_one_family_name(text: str) -> bool:
    return all(word.lower() in PARTICLES for word in text.split()[:-1])


def in_bibtex(text: str) -> list[RawName]:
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


def _extended(name: str) -> list[RawName]:
    """BibLaTeX can name each part: "family=Dam, given=Bo, prefix=van"."""
    parts = {key: value.strip() for key, value in _NAMED_PART.findall(name)}
    family = with_particle(parts.get("prefix", ""), parts.get("family", ""))
    return [RawName(family, parts.get("given", ""), parts.get("suffix", ""))] if parts else []


def _by_braces(draft: RawName) -> RawName:
    """Braces around all of a name make it an organisation's, and around its last words the family name."""
    if draft.given or "{" not in draft.family:
        return draft
    given, _, last = draft.family.rpartition(" ")
    if not _BRACED.fullmatch(without_marks(last)[0]):
        return draft
    if not given:
        return draft._replace(kept_whole="as a group")
    return RawName(last, given, draft.suffix) if " " in last.translate(_SHOWN) else draft


def _unguarded(draft: RawName) -> RawName:
    family, given, suffix = (_without_tex(part.translate(_SHOWN)) for part in draft[:3])
    return RawName(family, given, suffix, draft.kept_whole)


def _without_tex(text: str) -> str:
    if "{" not in text:
        return text
    bare, marks = without_marks(text)
    return RichText.from_latex(bare).readable() + marks


def in_object(person: dict[Any, Any]) -> list[RawName]:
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
        family = with_particle(first_of("nondroppingparticle", "particle"), family) + first_of("marks")
        return [RawName(family, given, first_of("suffix"), "as a group" if parts.get("isgroup") is True else "")]
    whole = first_of("literal", "fullname", "name", "displayname", "text") or given
    # Crossref, whose authors have a sequence, gives a `name` to organisations only.
    if first_of("nametype") == "Organizational" or "sequence" in parts or first_of("group"):
        return [RawName(first_of("group") or whole, kept_whole="as a group")]
    if first_of("literal") or "creatortype" in parts:
        return [RawName(whole, kept_whole="as a literal")]
    return [RawName(whole)] if names_a_group(whole) else at_commas(whole, inverted=True)


def with_particle(particle: str, family: str) -> str:
    """No space follows the particle of "d'Alembert" or "al-Farabi"."""
    return particle + family if particle.endswith(("'", "’", "-")) else f"{particle} {family}".strip()
