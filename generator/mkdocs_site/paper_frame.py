"""What all paper pages share, rendered once. It holds only for our own templates: an override could print anything."""

import re
from collections.abc import Callable
from types import SimpleNamespace
from typing import Any

import jinja2
from mkdocs.config.defaults import MkDocsConfig

_BLOCKS = ("page_head", "content")
_SLOT = re.compile("paperindexslot(page_head|content|title|description|id)")


def _slot(name: str) -> str:
    return f"paperindexslot{name}"


class PaperFrame:
    def __init__(
        self, template: jinja2.Template, config: MkDocsConfig, context_for: Callable[[str, dict[str, Any]], Any]
    ) -> None:
        """`context_for` gives MkDocs' template context for a source path and its front matter."""
        self.template, self.config = template, config
        blocks = "".join(f"{{% block {name} %}}{_slot(name)}{{% endblock %}}" for name in _BLOCKS)
        hollow = template.environment.from_string(f'{{% extends "{template.name}" %}}{blocks}')
        meta = {"template": template.name, "citation": True} | {name: _slot(name) for name in ("title", "description")}
        self.parts = _SLOT.split(hollow.render(context_for(f"papers/{_slot('id')}.md", meta)))

    def fill(self, meta: dict[str, Any], content: str) -> str:
        variables = {"config": self.config, "meta": meta, "root": "../", "page": SimpleNamespace(content=content)}
        context = self.template.new_context(variables, shared=True)
        values = meta | {name: "".join(self.template.blocks[name](context)) for name in _BLOCKS}
        parts = self.parts.copy()
        parts[1::2] = [values[name] for name in parts[1::2]]
        return "".join(parts)
