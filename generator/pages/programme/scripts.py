"""Scripts that only some pages load."""

from generator.pages.assets import THEME
from generator.pages.outputs import Output
from generator.pages.script_joiner import join_addition
from generator.runtime import digest
from generator.runtime.resources import folder_digest


def page_script(name: str, entry: str) -> Output:
    """assets/paperindex.NAME.js, which runs after the main script."""
    folder = THEME / "scripts"
    key = digest(folder_digest(folder))
    return Output(f"assets/paperindex.{name}.js", key, lambda: join_addition(folder, entry, "main.js").encode())
