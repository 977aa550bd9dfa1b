"""The interface text of one language, with its plurals, numbers and dates."""

import re
from dataclasses import dataclass
from datetime import date
from decimal import ROUND_HALF_UP, Context, Decimal, localcontext
from functools import cached_property, lru_cache
from html import escape

import babel
from babel.dates import format_date, format_skeleton
from babel.numbers import format_decimal

from generator.runtime import digest

PLACEHOLDER = re.compile(r"\{([^{}]*)\}")
_ROUNDING = Context(prec=400, rounding=ROUND_HALF_UP)
# Text, or its plural forms by CLDR category. Forms also name the `language` whose rules choose between them.
Message = str | dict[str, str]


@dataclass(frozen=True)
class Locale:
    language: str  # A tag such as "pt-BR": the one asked for, or "en" if nobody has translated that.
    strings: dict[str, Message]  # By dotted key.

    def __call__(self, key: str, /, **values: object) -> str:
        """Plain text. `count` chooses the plural form, and is written as the language writes numbers."""
        message = self.strings[key]
        count = values.get("count")
        if isinstance(count, int):
            values["count"] = self.number(count)
            if isinstance(message, dict):
                message = message.get(conventions(message["language"]).plural_form(count), message["other"])
        assert isinstance(message, str), f"{key} needs a count"
        return PLACEHOLDER.sub(lambda found: str(values[found[1]]), message) if values else message

    def number(self, value: float) -> str:
        return _number(value, self.language)

    def date(self, iso: str) -> str:
        """As exact as it is given: a year, a month or a day."""
        return _date(iso, self.language)

    @cached_property
    def key(self) -> bytes:
        return digest(self.language, self.strings)

    def for_templates(self) -> dict[str, str]:
        """Already escaped, so that no template can forget to. Templates cannot choose a plural."""
        return {key: escape(text) for key, text in self.strings.items() if isinstance(text, str)}


@lru_cache
def conventions(language: str) -> babel.Locale:
    """CLDR's rules for a language, or the nearest that it has."""
    for tag in (language, language.partition("-")[0]):
        try:
            return babel.Locale.parse(tag, sep="-")
        except (ValueError, babel.UnknownLocaleError):
            continue
    return babel.Locale("en")


@lru_cache(maxsize=4096)
def _number(value: float, language: str) -> str:
    """To three decimals or three digits, whichever says more, and rounded as browsers round."""
    exact = Decimal(repr(value))
    rounded = exact.quantize(Decimal(1).scaleb(min(-3, exact.adjusted() - 2)), context=_ROUNDING)
    with localcontext(_ROUNDING):  # Babel fails on a number with more digits than the context has.
        return format_decimal(rounded.normalize(), locale=conventions(language), decimal_quantization=False)


@lru_cache(maxsize=4096)
def _date(iso: str, language: str) -> str:
    year, *rest = map(int, iso.split("-"))
    if len(rest) == 2:
        return format_date(date(year, *rest), "medium", conventions(language))
    return format_skeleton("yMMM", date(year, rest[0], 1), locale=conventions(language)) if rest else iso
