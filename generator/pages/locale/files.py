"""Reading the interface text: our languages, and the owner's changes and additions."""

import re
from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Any

import yaml
from babel.core import get_global

from generator.model.problem import InputError, Problem, suggestion
from generator.model.project import Project
from generator.pages.locale.strings import PLACEHOLDER, Locale, Message, conventions
from generator.runtime.resources import TEMPLATES
from generator.runtime.strict_yaml import YamlFile

LOCALE_VERSION = 1
SHIPPED = TEMPLATES / "locales"
PLURAL_FORMS = ("zero", "one", "two", "few", "many", "other")
# Strings that earlier releases had. An owner's file may still give them, to no effect.
_RETIRED = (
    "categories.all",
    "home.search",
    "nav.browse",
    "nav.code",
    "row.code",
    "search.export_close",
    "search.with_close",
)
_TAG = re.compile(r"[a-z]{2,3}(?:-[a-z0-9]{2,8})*")


def load_locale(project: Project, language: str) -> Locale:
    """The site's strings. Each comes from the most exact language that has it, and there the owner's before ours."""
    wanted = _normal(language)
    owners = {_normal(file.stem): file for file in owners_files(project)}
    strings: dict[str, Message] = {}
    used = "en"
    for tag in _fallbacks(wanted):
        found = _shipped(tag) | (read_strings(owners[tag], project.display(owners[tag])) if tag in owners else {})
        strings |= _in_language(found, tag)
        if found and wanted.partition("-")[0] == tag.partition("-")[0]:
            used = language.replace("_", "-")
    return Locale(used, strings)


def english() -> Locale:
    """For messages to the owner, which are not translated."""
    return Locale("en", _in_language(_shipped("en"), "en"))


def check_locales(project: Project) -> list[Problem]:
    """What is wrong with the owner's files, in every language and not only the site's."""
    problems = []
    try:
        files = owners_files(project)
    except InputError as error:
        return [error.problem]
    for file in files:
        try:
            if not _TAG.fullmatch(_normal(file.stem)):
                message = "is not named after a language, as de.yml and pt-BR.yml are, so it is not used"
                problems.append(Problem(project.display(file), None, message))
            else:
                read_strings(file, project.display(file))
        except InputError as error:
            problems.append(error.problem)
    return problems


def owners_files(project: Project) -> list[Path]:
    folder = project.locales_dir
    if not folder.is_dir():
        named = project.options.locales
        if named:
            raise InputError(named, None, "the locales folder does not exist")
        return []
    return sorted(file for file in folder.iterdir() if file.suffix in (".yml", ".yaml") and file.name[0] != ".")


def read_strings(path: Path, shown_as: str) -> dict[str, Message]:
    """A file that may hold only the keys and placeholders that English has."""
    file, english = YamlFile(path, shown_as, LOCALE_VERSION), _shipped("en")
    groups = {key[:place] for key in english for place, letter in enumerate(key) if letter == "."}
    found: dict[str, Message] = {}

    def read(table: yaml.Node | None, prefix: str) -> None:
        for name, place, node in file.pairs(table, f"'{prefix[:-1]}'" if prefix else "the file"):
            key = prefix + name
            if key in found:
                file.refuse(place, f"'{key}' is already given")
            elif key in english:
                found[key] = _message(file, node, key, english[key])
            elif key in groups:
                read(node, f"{key}.")
            elif key not in ("version", *_RETIRED):
                near = {
                    prefix + other[len(prefix) :].partition(".")[0] for other in english if other.startswith(prefix)
                }
                file.refuse(place, f"unknown string '{key}'; {suggestion(key, near)}")

    read(file.root, "")
    return found


def _message(file: YamlFile, node: yaml.Node, key: str, english: Message) -> Message:
    allowed = set(PLACEHOLDER.findall(english if isinstance(english, str) else " ".join(english.values()) + "{count}"))

    def text(given: yaml.Node) -> str:
        if isinstance(given, yaml.MappingNode) and given.flow_style:
            file.refuse(given, f"'{key}' must be text; put quotes round text that starts with a placeholder")
        words = file.text(given, f"'{key}'")
        for name in PLACEHOLDER.findall(words):
            if name not in allowed:
                hint = suggestion(name, allowed) if allowed else "it takes none"
                file.refuse(given, f"'{key}' has no placeholder {{{name}}}; {hint}")
        return words

    if isinstance(english, str) or not isinstance(node, yaml.MappingNode):
        return text(node)
    forms = file.table(node, PLURAL_FORMS, f"the plural forms of '{key}'")
    if "other" not in forms:
        file.refuse(node, f"'{key}' needs the plural form 'other'")
    return {form: text(given) for form, given in forms.items()}


def _in_language(strings: dict[str, Message], language: str) -> dict[str, Message]:
    return {key: text if isinstance(text, str) else text | {"language": language} for key, text in strings.items()}


def _normal(language: str) -> str:
    return language.replace("_", "-").lower()


def _fallbacks(language: str) -> list[str]:
    """From the last resort to the language itself. One in another script is no fallback, as zh is none for zh-TW."""
    if not _TAG.fullmatch(language):
        return ["en"]
    base, script = language.partition("-")[0], conventions(language).script
    same_script = not script or f"_{script}_" in get_global("likely_subtags").get(base, "")
    tags = ["en"]
    if same_script:
        tags.append(base)
    if script:
        tags.append(f"{base}-{script}".lower())
    return list(dict.fromkeys([*tags, language]))


@cache
def _shipped(language: str) -> dict[str, Message]:
    """Ours are checked by the tests, so they are read the quick way."""
    files = [file for file in sorted(SHIPPED.glob("*.yml")) if _normal(file.stem) == language]
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    strings = {key: text for file in files for key, text in _flat(yaml.load(file.read_bytes(), loader) or {}, "")}
    strings.pop("version", None)
    return strings


def _flat(table: dict[str, Any], prefix: str) -> Iterator[tuple[str, Message]]:
    for name, value in table.items():
        if isinstance(value, str) or ("other" in value and value.keys() <= set(PLURAL_FORMS)):
            yield prefix + name, value
        else:
            yield from _flat(value, f"{prefix}{name}.")
