"""Pages that lead from an old address to the current one, on a server or from disk."""

import posixpath
from html import escape

from generator.pages.outputs import Output, SiteIdentity, ready

_PAGE = """<!doctype html>
<html lang="en"><head><meta charset="utf-8"><title>Moved</title>
<meta http-equiv="refresh" content="0; url={target}"><link rel="canonical" href="{canonical}">
</head><body><main><p>This page has <a href="{target}">moved</a>.</p></main></body></html>
"""


def redirect(old: str, new: str, site: SiteIdentity) -> Output:
    target = posixpath.relpath(new, posixpath.dirname(old))
    page = _PAGE.format(target=escape(target), canonical=escape(site.url + new if site.url else target))
    return ready(old, page.encode())
