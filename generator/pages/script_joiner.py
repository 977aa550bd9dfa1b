"""Joins ES modules into one classic script, since browsers load no modules from file://.

It understands `import { a, b } from "./x.js";` at the top of a file, and `export` before one function, class or
const. It refuses every other use of those two words, rather than write a script that means something else.
"""

import json
import posixpath
import re
from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

from generator.pages.script_text import LITERAL, ScriptError, ScriptText

_NAME = r"[A-Za-z_$][\w$]*"
_IMPORT = re.compile(rf"\s*import\s*\{{((?:\s*{_NAME}\s*,)*\s*(?:{_NAME}\s*)?)\}}\s*from\s*({LITERAL})\s*;")
_EXPORT = re.compile(rf"export +(?=(?:(?:async +)?function(?: *\* *| +)|class +|(const) +)({_NAME}))")
_MODULE_WORD = re.compile(r"(?:import|export)(?<![\w$.#].{6})(?![\w$]|\s*:)")
_STATEMENT = re.compile(r"^[\w$].*(?:\n(?![\w$]).*)*", re.MULTILINE)  # From one unindented line to the next.
_PUNCTUATION = re.compile(r"[()\[\]{},;]")
# Chromium then compiles on another thread as the file arrives, and not function by function while the reader waits.
_COMPILE_EARLY = "//# allFunctionsCalledOnLoad"


def join(folder: Path, entry: str, provided: Mapping[str, object]) -> str:
    """The script that runs `entry`. Its modules can read `provided` as the constant PROVIDED."""
    modules = _Modules(folder)
    modules.add(entry, ())
    data = json.dumps(provided, ensure_ascii=False, separators=(",", ":"), sort_keys=True)
    return _script(f"globalThis.$paperIndex = {{ PROVIDED: {data}, $modules: {{}} }}", modules.scripts)


def join_addition(folder: Path, entry: str, main: str) -> str:
    """A script for one page. It runs after the one joined from `main`, and shares that one's modules."""
    modules = _Modules(folder)
    modules.add(main, ())
    shared = len(modules.scripts)
    modules.add(entry, ())
    return _script("globalThis.$paperIndex", modules.scripts[shared:])


def _script(state: str, modules: list[str]) -> str:
    body = f'"use strict";\nconst {{ PROVIDED, $modules }} = {state};\n{"".join(modules)}'
    return f"{_COMPILE_EARLY}\n(() => {{\n{body}}})();\n"


class _Modules:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.exports: dict[str, list[str]] = {}
        self.scripts: list[str] = []  # Each after those that it imports.

    def add(self, name: str, importers: tuple[str, ...]) -> None:
        text = _scanned(name, (self.folder / name).read_text("utf-8"))
        imports, start = "", 0
        while found := _IMPORT.match(text.code, start):
            imports += self._imported(text, found, (*importers, name))
            start = found.end()
        self.exports[name], body = _exports_and_body(text, start)
        result = f"return {{ {', '.join(self.exports[name])} }};"
        self.scripts.append(f"{_variable(name)} = (() => {{\n{imports}{body}\n{result}\n}})();\n")

    def _imported(self, text: ScriptText, found: re.Match[str], importers: tuple[str, ...]) -> str:
        path, at = text.restored(found[2])[1:-1], found.start(2)
        other = posixpath.normpath(posixpath.join(posixpath.dirname(text.name), path))
        if not path.startswith(("./", "../")) or other.startswith("../") or not (self.folder / other).is_file():
            raise text.error(at, f"{path} is not the relative path of one of the scripts")
        if other in importers:
            raise text.error(at, f"modules import each other: {' -> '.join([*importers, other])}")
        if other not in self.exports:
            self.add(other, importers)
        names = re.findall(_NAME, found[1])
        if missing := [name for name in names if name not in self.exports[other]]:
            raise text.error(at, f"{other} does not export {', '.join(missing)}")
        return f"const {{ {', '.join(names)} }} = {_variable(other)};\n"


# An addition goes through the main script's modules again.
_scanned = lru_cache(maxsize=512)(ScriptText)


@lru_cache(maxsize=512)
def _exports_and_body(text: ScriptText, start: int) -> tuple[list[str], str]:
    names = _exported_names(text, start)
    _refuse_outer_await(text)
    return names, text.compacted(_MODULE_WORD.sub("", text.code[start:]))


def _variable(module: str) -> str:
    return f"$modules[{json.dumps(module)}]"


def _exported_names(text: ScriptText, start: int) -> list[str]:
    names = []
    for word in _MODULE_WORD.finditer(text.code, start):
        found = _EXPORT.match(text.code, word.start())
        if not found or text.code[word.start() - 1 : word.start()] not in ("", "\n"):
            raise _unsupported(text, word.start())
        if found[1] and not _declares_one_name(text.code, found.end()):
            raise text.error(word.start(), "an exported const must declare one name, and end with a semicolon")
        names.append(found[2])
    return names


def _unsupported(text: ScriptText, at: int) -> ScriptError:
    line = text.restored(text.code[at:].partition("\n")[0])
    advice = 'write `import { a } from "./a.js";` at the top, or `export` before one function, class or const'
    return text.error(at, f"cannot join `{line}`; {advice}")


def _declares_one_name(code: str, start: int) -> bool:
    depth = 0
    for found in _PUNCTUATION.finditer(code, start):
        if not depth and found[0] in ",;":
            return found[0] == ";"
        depth += (found[0] in "([{") - (found[0] in ")]}")
    return False


def _refuse_outer_await(text: ScriptText) -> None:
    for statement in _STATEMENT.finditer(text.code):
        first = "await" in statement[0] and re.search(r"(?<![\w$.])(?:async|await)(?![\w$])", statement[0])
        if first and first[0] == "await":
            raise text.error(statement.start() + first.start(), "cannot join an `await` outside an async function")
