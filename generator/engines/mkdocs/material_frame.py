"""Material's own templates, which ours hide by having the same names, under the names material/…"""

import re
from importlib.metadata import version

from generator.model.problem import InputError
from generator.pages.assets import MATERIAL

# What we change in places where Material's has no block. Our base.html sets the variables.
_CHANGES = {
    r"<html .*>": "{{ html_tag }}",
    r"<body .*>": "{{ body_tag }}",
    r"<main ": '<main id="main" ',
    r"config\.extra\.version": "none",  # Its script would look for Material's header, to put the versions in.
    r"(?=\{% block extrahead %\})": "{{ head_scripts }}{% block page_head %}{% endblock %}",
}
# These need Material's header or search, or swap pages in a way that our script would not follow.
IGNORED_FEATURES = ("navigation.instant", "header.", "search.")


def borrowed_templates() -> dict[str, str]:
    base = (MATERIAL / "base.html").read_text("utf-8")
    for pattern, replacement in _CHANGES.items():
        base, count = re.subn(pattern, replacement, base)
        if not count:
            cause = f"mkdocs-material {version('mkdocs-material')} has a page frame that paperindex does not know"
            raise InputError("", None, f"{cause}; upgrade paperindex, or install an earlier mkdocs-material")
    content = (MATERIAL / "partials/content.html").read_text("utf-8")
    return {"material/base.html": base, "material/partials/content.html": content}
