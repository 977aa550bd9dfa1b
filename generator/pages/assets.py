"""The site's stylesheets and its one script."""

import re
from importlib.util import find_spec
from pathlib import Path

from generator.pages.locale import Locale
from generator.pages.outputs import Output
from generator.pages.script_joiner import join
from generator.runtime import digest
from generator.runtime.resources import TEMPLATES, folder_digest

THEME = TEMPLATES / "theme"


def asset_outputs(locale: Locale, settings: dict[str, object]) -> list[Output]:
    """Most pages use only Material's colours, so the rest of its styles are a file of their own."""
    key = digest(folder_digest(THEME / "styles", THEME / "scripts"), locale.key, settings)
    ours = sorted(THEME.glob("styles/*.css"))
    return [
        Output("assets/paperindex.material.css", key, lambda: _stylesheet([_material("main")])),
        Output("assets/paperindex.css", key, lambda: _stylesheet([_material("palette"), *ours])),
        Output("assets/paperindex.js", key, lambda: _script(locale, settings)),
    ]


def _script(locale: Locale, settings: dict[str, object]) -> bytes:
    return join(THEME / "scripts", "main.js", provided_to_scripts(locale) | settings).encode()


def provided_to_scripts(locale: Locale) -> dict[str, object]:
    """The language, and each group of strings that some script names, as in "GROUP.key" or `GROUP.${key}`."""
    source = "".join(file.read_text("utf-8") for file in (THEME / "scripts").rglob("*.js"))
    groups = set(re.findall(r"""["`](\w+)(?=[."])""", source))
    strings = {key: text for key, text in locale.strings.items() if key.partition(".")[0] in groups}
    return {"language": locale.language, "strings": strings}


def material_colours(role: str) -> set[str]:
    return set(re.findall(rf"data-md-color-{role}=([a-z-]+)", _material("palette").read_text("utf-8")))


def _material(name: str) -> Path:
    package = find_spec("material")
    assert package and package.origin
    return next(Path(package.origin).parent.glob(f"templates/assets/stylesheets/{name}.*.min.css"))


def _stylesheet(files: list[Path]) -> bytes:
    joined = re.sub(r'(?s)/\*.*?\*/|@charset "UTF-8";', "", "\n".join(file.read_text("utf-8") for file in files))
    notice = "/*! Includes styles of Material for MkDocs, © Martin Donath, MIT licence. */"
    compact = re.sub(r"\n\s+", "\n", joined)
    return f'@charset "UTF-8";\n{notice}\n{compact}'.encode()
