"""Compiling Jinja's two commonest operations to quicker Python that does the same. They were half of rendering."""

import jinja2
from jinja2 import nodes
from jinja2.compiler import CodeGenerator, Frame
from markupsafe import escape

from generator.pages.markdown_pages import with_plain_globals

_ESCAPED_TEXT = "paperindex_escaped_text"


def made_quick(environment: jinja2.Environment) -> jinja2.Environment:
    """Call before it has loaded any template."""
    environment.code_generator_class = _QuickCode
    environment.filters[_ESCAPED_TEXT] = _escaped_text
    environment.cache = {}  # Jinja's own takes a lock for each `extends`, to keep the templates in order of use.
    return with_plain_globals(environment)


def escapes_as_usual(environment: jinja2.Environment) -> bool:
    """A plugin or hook may have changed that."""
    return environment.filters["e"] is escape and not environment.autoescape


def _escaped_text(value: object) -> str:
    """Like the filter `e`, but what needs no escaping is not made into Markup."""
    if type(value) is not str or "&" in value or "<" in value or ">" in value or '"' in value or "'" in value:
        return escape(value)
    return value


class _QuickCode(CodeGenerator):
    def visit_Template(self, node: nodes.Template, frame: Frame | None = None) -> None:
        """Only autoescaping could tell Markup from text in what is printed at once."""
        if escapes_as_usual(self.environment) and not node.find(nodes.EvalContextModifier):
            for printed in (child for output in node.find_all(nodes.Output) for child in output.nodes):
                if isinstance(printed, nodes.Filter) and printed.name == "e":
                    printed.name = _ESCAPED_TEXT
        super().visit_Template(node, frame)

    def visit_Getattr(self, node: nodes.Getattr, frame: Frame) -> None:
        if _is_only_a_key(node.attr):
            self._look_up(node.node, node.attr, "getattr", frame)
        else:
            super().visit_Getattr(node, frame)

    def visit_Getitem(self, node: nodes.Getitem, frame: Frame) -> None:
        if isinstance(node.arg, nodes.Const) and _is_only_a_key(node.arg.value):
            self._look_up(node.node, node.arg.value, "getitem", frame)
        else:
            super().visit_Getitem(node, frame)

    def _look_up(self, holder: nodes.Expr, key: str, otherwise: str, frame: Frame) -> None:
        """A plain dict is asked directly, where Jinja would call a method that tries an item and an attribute."""
        held = self.temporary_identifier()
        found = f"{held}[{key!r}] if {key!r} in {held} else undefined(obj={held}, name={key!r})"
        self.write(f"(({found}) if type({held} := ")
        self.visit(holder, frame)
        self.write(f") is dict else environment.{otherwise}({held}, {key!r}))")


def _is_only_a_key(name: object) -> bool:
    return isinstance(name, str) and not hasattr(dict, name)
