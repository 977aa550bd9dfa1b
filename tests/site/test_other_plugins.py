"""Plugins, hooks and page templates that want the generated pages."""

from html import unescape

from tests.support import paperindex, write_config, write_records

ABSTRACT = "Owls (c) at 1:100:1, and {% raw."
INVENTED = [{"title": "Owls {{ 1 }}", "abstract": ABSTRACT}]
TEMPLATE = """# {{ title | markdown }}

{{ abstract | markdown }}

!!! note "Ours (c) {{ '{{ 6 * 7 }}' }}"
"""


def test_hooks_and_page_templates_keep_the_extensions_and_the_abstract(tmp_path):
    write_records(tmp_path, INVENTED)
    (tmp_path / "pages").mkdir()
    (tmp_path / "pages/paper.md.j2").write_text(TEMPLATE)
    (tmp_path / "hook.py").write_text("def on_page_markdown(text, **_):\n    return text + '\\n\\nHooked (tm)'\n")
    write_config(
        tmp_path,
        plugins=["macros", {"paperindex": {"page_templates": "pages"}}],
        hooks=["hook.py"],
        markdown_extensions=["admonition", "pymdownx.smartsymbols", "pymdownx.emoji"],
    )
    paperindex("build", "--strict", cwd=tmp_path)
    page = unescape(next((tmp_path / "site/papers").iterdir()).read_text("utf-8"))
    shown = (f"<p>{ABSTRACT}</p>", "Owls {{ 1 }}</h1>", "<title>Owls {{ 1 }}", "Ours © 42", "Hooked ™")
    assert [text for text in shown if text not in page] == []


def test_a_plugin_that_fails_is_named_without_a_traceback(tmp_path):
    write_records(tmp_path, INVENTED)
    write_config(tmp_path, plugins=["paperindex", {"macros": {"include_dir": "nowhere"}}])
    assert "mkdocs.yml: the plugin 'macros' failed" in paperindex("build", cwd=tmp_path, succeeds=False).stderr
