"""Numbers with a decimal point or a decimal comma, and with the other mark between their thousands."""

import re


def compact(text: str) -> str:
    """Remove the spaces, apostrophes and per cent signs, which leave no doubt."""
    return re.sub(r"[\s'’%]", "", text).replace("−", "-")


def readings(text: str) -> dict[str, float]:
    """Give the value of a compact number under each decimal mark that it can be read with."""
    found = {}
    for decimal, thousands in ((".", ","), (",", ".")):
        whole = rf"\d+|[1-9]\d{{0,2}}(?:[{thousands}]\d{{3}})+"
        if re.fullmatch(rf"[+-]?(?:(?:{whole})(?:[{decimal}]\d*)?|[{decimal}]\d+)(?:[eE][+-]?\d+)?", text):
            found[decimal] = float(text.replace(thousands, "").replace(decimal, "."))
    return found


def is_ambiguous(text: str) -> bool:
    return len(set(readings(text).values())) > 1
