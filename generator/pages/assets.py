"""The site's stylesheets and its one script."""

import posixpath
import re
from importlib.util import find_spec
from pathlib import Path

from generator.pages.locale import Locale
from generator.pages.outputs import Output
from generator.runtime import digest
from generator.runtime.resources import TEMPLATES, folder_digest

THEME = TEMPLATES / "theme"
_IMPORT = re.compile(r'^import \{([^}]*)\} from "([^"]+)";\n', re.MULTILINE)
_EXPORT = re.compile(r"^export ((?:async )?function\*?|const|class) (\w+)", re.MULTILINE)
_COMMENT_LINES = re.compile(r"^ *(?://.*|/\*(?:[^*]|\*(?!/))*\*/) *\n", re.MULTILINE)


def asset_outputs(locale: Locale) -> list[Output]:
    """Most pages use only Material's colours, so the rest of its styles are a file of their own."""
    key = digest(folder_digest(THEME / "styles", THEME / "scripts"), locale.key)
    ours = sorted(THEME.glob("styles/*.css"))
    return [
        Output("assets/paperindex.material.css", key, lambda: _stylesheet([_material("main")])),
        Output("assets/paperindex.css", key, lambda: _stylesheet([_material("palette"), *ours])),
        Output("assets/paperindex.js", key, lambda: _compact(bundle(THEME / "scripts", "main.js")).encode()),
    ]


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
    return f'@charset "UTF-8";\n{notice}\n{_compact(joined)}'.encode()


def bundle(folder: Path, entry: str) -> str:
    """Join ES modules into one classic script, since browsers load no modules from file://.

    Only `import { a, b } from "./x.js";` and exported declarations are understood, and no cycles.
    """
    modules: dict[str, str] = {}

    def add(name: str, importers: tuple[str, ...]) -> str:
        if name in importers:
            raise ValueError(f"modules import each other: {' -> '.join([*importers, name])}")
        if name not in modules:

            def imported(found: re.Match[str]) -> str:
                other = posixpath.normpath(posixpath.join(posixpath.dirname(name), found[2]))
                return f"const {{{found[1]}}} = {add(other, (*importers, name))};\n"

            source = _IMPORT.sub(imported, _COMMENT_LINES.sub("", (folder / name).read_text("utf-8")))
            exported = ", ".join(found[2] for found in _EXPORT.finditer(source))
            source = _EXPORT.sub(r"\1 \2", source)
            if unsupported := re.search(r"(?m)^(import|export) .*", source):
                raise ValueError(f"{name}: cannot bundle {unsupported[0]!r}")
            modules[name] = f"const {_variable(name)} = (() => {{\n{source}return {{ {exported} }};\n}})();\n"
        return _variable(name)

    add(entry, ())
    return f'(() => {{\n"use strict";\n{"".join(modules.values())}}})();\n'


def _variable(module: str) -> str:
    return "$" + re.sub(r"\W", "_", module.removesuffix(".js"))


def _compact(source: str) -> str:
    """Without indentation, blank lines and type casts. No string in our sources may span lines."""
    return re.sub(r"\n\s+", "\n", re.sub(r"/\*\* @type .*?\*/ ?", "", source))
