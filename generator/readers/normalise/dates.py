"""The grammar of dates.

One set of parts serves three kinds of text, which differ in how much may be guessed:

- A field holds a date and little else. `read_date` and `year_in` take whatever it can mean.
- A line of prose may have a date among other numbers. `take_date` finds only what is plainly one.
- A timetable's cell must name an exact day. `split_day` refuses any doubt.
"""

import re
from collections.abc import Iterable
from datetime import UTC, date, datetime, timedelta
from typing import Any

from generator.model.options import DateOrder
from generator.readers.entry import Fields
from generator.readers.normalise.values import filled
from generator.text.months import MONTH_ABBREVIATIONS, MONTH_NAMES

_MONTH_WORDS = "|".join((*MONTH_NAMES, "sept", *MONTH_ABBREVIATIONS))
_MONTH_NAME = rf"(?P<month>(?i:{_MONTH_WORDS}))\b"
_ORDINAL = "(?:st|nd|rd|th)?"

_YEAR = r"(?P<year>1[4-9]\d\d|2[01]\d\d)"
_ANY_MONTH_NAME = re.compile(rf"\b{_MONTH_NAME}")
_ANY_YEAR = re.compile(rf"(?<!\d){_YEAR}(?!\d)")
_YEAR_OR_PACKED_DATE = re.compile(rf"(?<!\d){_YEAR}(?:[01]\d[0-3]\d)?(?!\d)")
_YEAR_FIRST = re.compile(
    rf"{_YEAR}(?:[-/.年] ?(?P<month>\d\d?)(?:[-/.月] ?(?P<day>\d\d?))?"
    r"|(?P<packed_month>[01]\d)(?P<packed_day>[0-3]\d))?(?![\d,])"
)
_YEAR_LAST = re.compile(rf"(?:(?P<first>\d\d?)(?P<mark>[-/.]) ?)?(?P<second>\d\d?)[-/.] ?{_YEAR}(?!\d)")
_TIME_OF_DAY = re.compile(r"[T ]\d\d?:\d\d.*")
_UNIX_SECONDS = re.compile(r"1\d{9}")
_UNIX_MILLISECONDS = re.compile(r"\d{12,13}")
_SERIAL = re.compile(r"[2-5]\d{4}(?:\.\d+)?")  # A spreadsheet's count of days, for a date from 1954 to 2064.
_SERIAL_EPOCH = date(1899, 12, 30)
_LONGEST_FIELD = 100

# In prose, each number must be in range and stand apart from other numbers. The most exact spelling comes first.
_LONE_YEAR = r"(?<!\d)(?<!\d[.:/–-])(?P<year>1[89]\d\d|20\d\d)(?!\d)"
_RECENT_YEAR = r"(?P<year>(?:19|20)\d\d)(?!\d)"
_MONTH = r"(?P<month>1[0-2]|0?[1-9])"
_DAY = r"(?P<day>3[01]|[12]\d|0?[1-9])"
_IN_PROSE = (
    rf"{_LONE_YEAR}[-./年] ?{_MONTH}(?!\d)(?:[-./月]{_DAY}(?!\d))?[月日]?",
    rf"\b(?:{_DAY}{_ORDINAL} )?{_MONTH_NAME}[., ]{{0,4}}{_LONE_YEAR}",
    rf"\b{_MONTH_NAME}\.? {_DAY}{_ORDINAL},? {_LONE_YEAR}",
    rf"{_LONE_YEAR},? {_MONTH_NAME}",
    r"(?<![\d./:])(?P<year>20[0-3]\d)(?P<month>0[1-9]|1[0-2])(?P<day>[0-3]\d)?(?![\d.])",
    rf"(?<![\d./]){_MONTH}[./]{_RECENT_YEAR}",
    rf"(?<![\d./])\d\d?[./]\d\d?[./]{_RECENT_YEAR}",  # Day and month could be either way round.
    rf"{_LONE_YEAR}(?![.–-]\d)[a-c年]?(?![a-z])",
)

# In a timetable, anything shaped like a day matches, so that an impossible one can be reported.
_TYPED_DAY = rf"(?P<day>\d\d?){_ORDINAL}"
_TYPED_MONTH = r"(?P<month>[a-z]{3,9})\.?"
_TYPED_YEAR = r"(?P<year>\d{4}|\d\d)(?![\d:])"
_IN_TIMETABLES = (
    r"(?P<year>\d{4}) ?[-/.年] ?(?P<month>\d\d?) ?[-/.月] ?(?P<day>\d\d?)日?",
    r"(?P<year>\d{4})(?P<month>\d\d)(?P<day>\d\d)(?!\d)",
    rf"{_TYPED_DAY}\.?[- ](?:of )?{_TYPED_MONTH}(?:,? (?=\d{{4}})|-){_TYPED_YEAR}",
    rf"{_TYPED_MONTH} {_TYPED_DAY},? (?P<year>\d{{4}})",
)
_DAY_IN_EITHER_ORDER = rf"(?P<first>\d\d?)(?P<mark>[-/.]) ?(?P<second>\d\d?)(?P=mark) ?{_TYPED_YEAR}"
_TIMETABLE_YEARS = range(1901, 3000)


class AmbiguousDate(ValueError):
    """A date such as 01/02/2024, which is the argument."""


def read_date(value: Any) -> str:
    """Give a field's date in ISO form, no more exact than its source. Raises ValueError."""
    year, month, day = _parts(_text_of_date(value))
    whole = date(year, month or 1, day or 1).isoformat()
    if not month:
        return whole[: len("YYYY")]
    if not day:
        return whole[: len("YYYY-MM")]
    return whole


def year_in(text: str, may_be_serial: bool) -> int | None:
    """Find the year in a field, even if the rest of its date cannot be read."""
    counted = _unix_day(text)
    if may_be_serial and not counted:
        counted = _serial_day(text)
    if counted:
        return counted.year
    # A spreadsheet may have formatted the year as a number: 2.024e3 or 2,024.
    if re.fullmatch(r"\d\.\d{1,20}[eE]\+?0*3", text):
        text = str(round(float(text)))
    text = re.sub(r"^([12])[,.'’ ](\d{3})(?!\d)", r"\1\2", text)
    found = _YEAR_OR_PACKED_DATE.search(text)
    return int(found["year"]) if found else None


def date_of(fields: Fields, year: int | None) -> str | None:
    """Give a record's date, if it says more than a year."""
    # RIS may give a whole date as the year.
    for value in (_date_field(fields, year), _date_in_parts(fields, year), fields.get("year")):
        if not value:
            continue
        try:
            found = read_date(value)
        except ValueError:
            continue  # The year has been read already, with a warning if there was none.
        if "-" in found:
            return found
    return None


def take_date(text: str) -> tuple[str, str]:
    """Give a line of prose without its date, and that date in ISO form. The date is empty if there is none."""
    for spelling in _IN_PROSE:
        found = re.search(spelling, text)
        if not found:
            continue
        parts = found.groupdict()
        iso = parts["year"]
        if parts.get("month"):
            iso += f"-{_month_number(parts['month']):02}"
        if parts.get("day"):
            iso += f"-{parts['day']:0>2}"
        return f"{text[: found.start()]} {text[found.end() :]}", iso
    return text, ""


def split_day(text: str, order: DateOrder | None) -> tuple[date | None, str]:
    """Give the day that a text in lower case starts with, and the rest of the text. Raises ValueError."""
    for spelling in _IN_TIMETABLES:
        found = re.match(spelling, text)
        if found:
            return _exact_day(found["year"], _month_number(found["month"]), int(found["day"])), text[found.end() :]
    found = re.match(_DAY_IN_EITHER_ORDER, text)
    if not found:
        return None, text
    day, month = int(found["first"]), int(found["second"])
    if not order and (day != month or len(found["year"]) == 2):
        raise AmbiguousDate(found[0])
    if order == "month-first":
        day, month = month, day
    return _exact_day(found["year"], month, day), text[found.end() :]


def order_shown_by(texts: Iterable[str]) -> DateOrder | None:
    """Tell whether a file writes the day or the month first. One date such as 13/7/2026 settles it."""
    orders: set[DateOrder] = set()
    for text in texts:
        found = re.match(_DAY_IN_EITHER_ORDER, text)
        if not found or len(found["year"]) == 2:
            continue
        if int(found["first"]) > len(MONTH_NAMES):
            orders.add("day-first")
        if int(found["second"]) > len(MONTH_NAMES):
            orders.add("month-first")
    return orders.pop() if len(orders) == 1 else None


def _month_number(text: str) -> int:
    """Read a month's number, or the start of its name. Gives zero for any other word."""
    if text.isdigit():
        return int(text)
    for number, name in enumerate(MONTH_NAMES, 1):
        if name.upper().startswith(text.upper()):
            return number
    return 0


def _exact_day(typed_year: str, month: int, day: int) -> date:
    year = int(typed_year)
    if len(typed_year) == 2:
        year += 2000
    if year not in _TIMETABLE_YEARS:
        raise ValueError(year)
    return date(year, month, day)


def _date_field(fields: Fields, year: int | None) -> Any:
    if isinstance(fields.get("date"), dict):
        return fields["date"]
    text = filled(fields.get("date")).strip("*_")
    if year and text and not re.search(r"\d{4}", text):
        return f"{year} {text}"  # EndNote and RefWorks give "May 17" beside the year.
    return text


def _date_in_parts(fields: Fields, year: int | None) -> str | None:
    """BibTeX and some tables give the month and the day in fields of their own."""
    month = filled(fields.get("month")).strip("{}")
    if not (year and month):
        return None
    separator = "-" if month.isdecimal() else " "
    return separator.join((str(year), month, filled(fields.get("day"))))


def _text_of_date(value: Any) -> str:
    """CSL writes a date as {"date-parts": [[2024, 5, 17]]}."""
    parts = value.get("date-parts") if isinstance(value, dict) else None
    if parts and isinstance(parts, list):
        if isinstance(parts[0], list):
            parts = parts[0]
        value = "-".join(map(filled, parts))
    return _TIME_OF_DAY.sub("", filled(value)[:_LONGEST_FIELD])


def _parts(text: str) -> tuple[int, int, int]:
    """Give the year, month and day, with zero for a part that is not given."""
    counted = _unix_day(text) or _serial_day(text)
    if counted:
        return counted.year, counted.month, counted.day

    name = _ANY_MONTH_NAME.search(text)
    year = _ANY_YEAR.search(text)
    if name and year:
        days = re.findall(r"(?<!\d)\d\d?(?!\d)", text)
        day = int(days[0]) if len(days) == 1 else 0  # Two are a range, which the month stands for.
        return int(year["year"]), _month_number(name["month"]), day

    found = _YEAR_FIRST.match(text)
    if found:
        month = int(found["month"] or found["packed_month"] or 0)
        day = int(found["day"] or found["packed_day"] or 0)
        return int(found["year"]), month, day

    found = _YEAR_LAST.match(text)
    if not found:
        raise ValueError(text)
    first, second = int(found["first"] or 0), int(found["second"])
    if second > len(MONTH_NAMES):
        return int(found["year"]), first, second
    if 0 < first <= len(MONTH_NAMES) and first != second and found["mark"] != ".":  # Dots always mean day first.
        raise AmbiguousDate(text)
    return int(found["year"]), second, first


def _unix_day(text: str) -> date | None:
    if _UNIX_SECONDS.fullmatch(text):
        return datetime.fromtimestamp(int(text), UTC).date()
    if _UNIX_MILLISECONDS.fullmatch(text):
        return datetime.fromtimestamp(int(text) // 1000, UTC).date()
    return None


def _serial_day(text: str) -> date | None:
    if _SERIAL.fullmatch(text):
        return _SERIAL_EPOCH + timedelta(days=int(float(text)))
    return None
