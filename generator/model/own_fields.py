"""The owner's `fields` option, read into entries of the field table."""

import re
from dataclasses import dataclass

from generator.model.fields import Field, FieldType
from generator.model.paper import BUILT_IN
from generator.model.settings import SWITCH, TEXT, URL_PATTERN, BadSetting, Unexpected, one_of, read_settings, setting

# The search page's address, paperIndex.search and the exports use these names for other things.
_RESERVED = {
    *(each.name for each in BUILT_IN),
    *(each.filter for each in BUILT_IN),
    *(
        "q",
        "n",
        "match",
        "sort",
        "limit",
        "offset",
        "code",
        "starred",
        "unread",
        "relevance",
        "oldest",
        "path",
        "sources",
    ),
}


@dataclass(frozen=True)
class _Declaration:
    type: FieldType = setting(one_of("text", "choice", "number", "date", "flag", "link"), "text")
    heading: str | None = setting(TEXT, None, written="from")
    label: str | None = setting(TEXT, None)
    row: bool = setting(SWITCH, False)
    several: bool = setting(SWITCH, False)
    url: str | None = setting(URL_PATTERN, None)


def is_reserved(name: str) -> bool:
    return name in _RESERVED


def own_fields(table: object) -> tuple[Field, ...]:
    if not isinstance(table, dict):
        raise Unexpected("a table from names to declarations, such as 'rating: {type: number}'")
    fields = []
    for name, given in table.items():
        try:
            fields.append(_field(name, {"type": given} if isinstance(given, str) else given or {}))
        except BadSetting as inner:
            raise BadSetting(f"field '{name}': {inner.message}", str(name), *inner.trail) from None
    return tuple(fields)


def _field(name: object, given: object) -> Field:
    if not (isinstance(name, str) and re.fullmatch(r"[^\W\d_]\w{0,39}", name)):
        raise BadSetting("its name must be one word of letters, digits and _; use 'from' and 'label' for the rest")
    if is_reserved(name):
        raise BadSetting("paperindex uses this name itself; choose another, or map a built-in field with 'columns'")
    declared = read_settings(_Declaration, given, "field option")
    for option, needed in (("url", "link"), ("several", "choice")):
        if getattr(declared, option) and declared.type != needed:
            raise BadSetting(f"'{option}' needs 'type: {needed}'", option)
    return Field(
        name,
        "choices" if declared.several else declared.type,
        headings=(declared.heading or name,),
        merge="all" if declared.several else "first",
        page=True,
        row=declared.row,
        filter=name if declared.type in ("choice", "flag") else None,
        sort=declared.type in ("number", "date"),
        searched=declared.type in ("text", "choice"),
        own=True,
        label=declared.label or name[0].upper() + name[1:].replace("_", " "),
        url=declared.url,
    )
