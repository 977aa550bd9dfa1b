"""Pages that lead from an old address to the current one, on a server or from disk."""

import posixpath
from html import escape

from generator.pages.outputs import Output, SiteIdentity, ready

_PAGE = """<!doctype html>
<html lang="{language}"><head><meta charset="utf-8"><title>{title}</title>
<meta http-equiv="refresh" content="0; url={target}"><link rel="canonical" href="{canonical}">
</head><body><main><p><a href="{target}">{message}</a></p></main></body></html>
"""


def redirect(old: str, new: str, site: SiteIdentity) -> Output:
    target, text = posixpath.relpath(new, posixpath.dirname(old)), site.locale
    values = {
        "language": text.language,
        "title": text("redirect.title"),
        "message": text("redirect.message"),
        "target": target,
        "canonical": site.url + new if site.url else target,
    }
    return ready(old, _PAGE.format_map({name: escape(value) for name, value in values.items()}).encode())
