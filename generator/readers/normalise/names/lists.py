"""Where one name ends and the next begins, in a list typed as text."""

import html
import re

from generator.model.name import names_a_group
from generator.readers.normalise.names.commas import at_commas, is_chinese_name
from generator.readers.normalise.names.drafts import Draft, is_family_then_initials
from generator.readers.normalise.names.marks import without_markup
from generator.readers.normalise.values import one_line
from generator.readers.publication.private_text import without_private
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


def in_text(text: str, inverted: bool, is_item: bool = False) -> list[Draft]:
    """`is_item` says that the text is one item of a list, so most likely one name."""
    text = _as_one_line(text, inverted)
    groups = [group for group in _SEPARATOR.split(text) if group.strip()]
    if len(groups) == 1 and not is_item and len(fused := _without_separators(text)) > 1:
        return [Draft(name) for name in fused]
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
