"""Titles for abstracts that are not in English: what follows "we propose", or else the opening clause."""

import re

from generator.enrich.titles.short_title import LONGEST, SHORTEST

_UNSPACED = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
_ENGLISH = re.compile(r"\b(?:the|of|and|to|we|is|for|that|with|this|are|by|from)\b", re.I)
_NOT_ENGLISH = re.compile(
    r"\b(?:de[rsnl]?|die|das|und|wir|eine?[nr]?|für|l[ae]s?|une?|nous|pour|dans|el|una|para|que|uma?|não|di|che|della|het|een"
    r"|van|och|dan|yang|bir|się|jest)\b"
)
_CLAUSE = r"[^，。；！？、：,;!?\n]"
_OFFERS = [
    re.compile(pattern, re.I)
    for pattern in (
        rf"(?:提出|设计|构建|介绍|开发|建立|实现|設計|構建|介紹|開發)了?(?:一[种个套款项種個])?(?:新的|新型的?|新颖的|全新的)?({_CLAUSE}{{4,60}}+)",
        rf"(?:本文|本研究|我们|我們|文章|论文){_CLAUSE}{{0,12}}?(?:研究|探讨|分析|讨论|考察|综述|探討|調查|调查)了?({_CLAUSE}{{4,60}}+)",
        rf"(?:では[、，]?|[、，。]|^)((?:(?!では){_CLAUSE}){{4,60}}?)(?:を(?:提案|開発|紹介|検討|報告)|について)",
        r"(?:에서는|[,.]|^) ?((?:(?!에서는)[^,.\n]){4,80}?)[을를] (?:제안|제시|소개|개발)",
        r"\b(?:stellen wir|wir stellen|schlagen wir|wir schlagen|stellt|schlägt) ([^.;\n]{6,160}?) vor\b",
        r"\b(?:propos(?:ons|e)|présent(?:ons|e)|étudi(?:ons|e)|introduisons|présente|(?:presenta|propone|estudia|analiza"
        r"|apresenta|analisa)(?:mos)?|propomos|propõe|(?:present|propon|stud)iamo|(?:präsentieren|untersuchen|entwickeln)"
        r"(?: wir)?|untersucht|предлага\w+|предложен\w?|представлен\w?|рассматрива\w+|исследу\w+) ([^.;:\n]{6,300}+)",
    )
]
_NAME = r"[A-Za-z][A-Za-z0-9+-]*[A-Z0-9][A-Za-z0-9+-]*|[A-Z][a-z]+"
_NAMED = re.compile(
    rf"(?:名为|称为|命名为|名為|稱為|nommée?|appelée?|llamad[oa]|denominad[oa]|chamad[oa]|namens)"
    rf" ?[“\"]?({_NAME})[”\"]?的?"
)
_TRAILING_NAME = re.compile(rf"(?<=[\u3400-\u9fff])[ —（(“「]*({_NAME})[）)”」]?$")
_LEADING_NAME = re.compile(r"([A-ZÀ-Þ][\w+-]{1,30}), (?=[a-z])")
_RELATIVE = re.compile(r",| (?:qui|que|che|dont|afin|который|которая) ")
_PREPOSITION = re.compile(r" (?=(?:pour|dans|avec|sur|para|con|com|en|em|per|für|mit|bei|для|при|на) )")
_GERMAN_ARTICLE = re.compile(r"^(?:(ein)en|den) ")


_OPENING = 400  # The characters by which the language is judged.
_LAST_LATIN = "\u036f"


def is_english(text: str) -> bool:
    opening = text[:_OPENING]
    if not opening.isascii():
        letters = [letter for letter in opening if letter.isalpha()]
        if sum(letter > _LAST_LATIN for letter in letters) > len(letters) / 4:
            return False
    english = len(_ENGLISH.findall(opening))
    is_too_short_to_tell = opening.count(" ") < 12
    return english >= len(_NOT_ENGLISH.findall(opening)) and (english > 0 or is_too_short_to_tell)


def offered_title(text: str) -> str | None:
    """What the authors propose or study, after its name. Capitals stay as they are, since title case is English."""
    for pattern in _OFFERS:
        found = pattern.search(text)
        if not found:
            continue
        phrase = found[1].strip()
        named = _LEADING_NAME.match(phrase) or _NAMED.search(phrase) or _TRAILING_NAME.search(phrase)
        if named:
            phrase = (phrase[: named.start()] + phrase[named.end() :]).strip()
        else:
            named = _NAMED.search(text, found.end(), found.end() + 30)
        prefix = f"{named[1]}: " if named else ""
        phrase = _RELATIVE.split(phrase)[0]
        phrase = _GERMAN_ARTICLE.sub(lambda article: "ein " if article[1] else "", phrase)
        title = prefix + _capitalised(_shortened(phrase, LONGEST - len(prefix)))
        if phrase and len(title) >= SHORTEST:
            return title
    return None


def offering_sentence(sentences: list[str]) -> str:
    """The first in which the authors propose or study something, or else the opening one."""
    offering = (sentence for pattern in _OFFERS for sentence in sentences if pattern.search(sentence))
    return next(offering, sentences[0] if sentences else "")


def opening_words(text: str) -> str:
    """The last resort in any language: the first sentence, or as many of its clauses as fit."""
    title = ""
    for clause in re.split(r"(?<=[，。；！？])|(?<=[,;:.!?])(?= )", " ".join(text.split())):
        is_whole = title.endswith((*".!?。！？",)) or (_UNSPACED.search(title) and len(title) > 2 * SHORTEST)
        if len(title) > SHORTEST and (is_whole or len(title + clause) > LONGEST):
            break
        title += clause
    return _capitalised(_shortened(title.rstrip(" ,;:.，。；"), LONGEST))


def _shortened(phrase: str, room: int) -> str:
    """Cut a long phrase before a preposition, or else after a word, or else anywhere."""
    if len(phrase) <= room:
        return phrase
    stops = [stop.start() for stop in _PREPOSITION.finditer(phrase, 2 * SHORTEST, room)]
    if stops:
        return phrase[: stops[-1]]
    words = phrase[: room + 1].split(" ")[:-1]
    while len(words) > 2 and len(words[-1]) < 5:  # In most languages a short word leads on to another.
        words.pop()
    return " ".join(words) if len(words) > 2 else phrase[:room]


def _capitalised(phrase: str) -> str:
    first = phrase[:1].upper()
    if len(first) > 1:  # As for ß, which would make the title longer.
        return phrase
    return first + phrase[1:]
