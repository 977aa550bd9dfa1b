"""The sitemap, split as the protocol asks."""

from html import escape
from urllib.parse import quote

ADDRESSES_PER_FILE = 50_000


def sitemap_files(site_url: str, paths: list[str]) -> dict[str, str]:
    """A sitemap takes only full addresses, so without a site_url it is empty."""
    paths = sorted(paths) if site_url else []
    if len(paths) <= ADDRESSES_PER_FILE:
        return {"sitemap.xml": _document("urlset", "url", site_url, paths)}
    parts = {
        f"sitemap-{number}.xml": _document("urlset", "url", site_url, paths[start : start + ADDRESSES_PER_FILE])
        for number, start in enumerate(range(0, len(paths), ADDRESSES_PER_FILE), 1)
    }
    return parts | {"sitemap.xml": _document("sitemapindex", "sitemap", site_url, list(parts))}


def _document(root: str, item: str, site_url: str, paths: list[str]) -> str:
    base = escape(site_url)
    lines = "".join(f"<{item}><loc>{base}{quote(path)}</loc></{item}>\n" for path in paths)
    opening = f'<{root} xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">'
    return f'<?xml version="1.0" encoding="UTF-8"?>\n{opening}\n{lines}</{root}>\n'
