"""MkDocs' theme, with Jinja set up for speed."""

import logging
import os
from contextlib import suppress
from functools import partial
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from mkdocs.theme import Theme

from generator.engines.mkdocs.quick_templates import escapes_as_usual, made_quick
from generator.pages.assets import THEME
from generator.pages.template_errors import TemplateLoader
from generator.runtime import Cache, Errand, Workers
from generator.runtime.files import list_files


class QuickTheme(Theme):
    @classmethod
    def like(cls, theme: Theme) -> "QuickTheme":
        quick = cls.__new__(cls)
        vars(quick).update(vars(theme))
        return quick

    def get_env(self) -> jinja2.Environment:
        environment = super().get_env()
        environment.loader = _Loader(self.dirs)
        return made_quick(environment)


class CompiledTemplates(jinja2.BytecodeCache):
    """Jinja checks each against its source."""

    def __init__(self, cache: Cache) -> None:
        self._cache, self._table = cache, cache.load("templates")
        self._ahead: Errand[dict[str, bytes]] | None = None

    def compile_ahead(self, theme: Theme, workers: Workers) -> None:
        """In a first build, on a core that reading leaves idle. Compiling would be a sixth of a small site's time."""
        errand = Errand(partial(_compiled, theme))
        if not self._table and workers.start(errand):
            self._ahead = errand

    def get_bucket(self, environment: jinja2.Environment, name: str, filename: str | None, source: str) -> Bucket:
        return super().get_bucket(environment, name, filename, f"{escapes_as_usual(environment)}{source}")

    def load_bytecode(self, bucket: Bucket) -> None:
        if self._ahead and not self._table:
            self._add(self._ahead.result)
        if bucket.key in self._table:
            bucket.bytecode_from_string(self._table[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._add({bucket.key: bucket.bytecode_to_string()})

    def _add(self, added: dict[str, bytes]) -> None:
        self._cache.extend("templates", self._table, added, self._table.keys() | added)
        self._table |= added


def _compiled(theme: Theme) -> dict[str, bytes]:
    """It reports nothing. MkDocs repeats the theme's warnings, and a fault in an override shows if a page uses it."""
    logging.disable(logging.WARNING)
    try:
        environment = theme.get_env()
    finally:
        logging.disable(logging.NOTSET)
    environment.bytecode_cache = compiled = CompiledTemplates(Cache())
    for name in (path for path in list_files(THEME) if path.endswith(".html")):
        with suppress(Exception):
            environment.get_template(name)
    return compiled._table


class _Loader(TemplateLoader):
    def list_templates(self) -> list[str]:
        """MkDocs lists these to copy them, and skips hidden ones. Material's hidden .icons/ has over 10,000."""
        names: set[str] = set()
        for top in self.searchpath:
            for folder, below, files in os.walk(top):
                below[:] = [name for name in below if not (folder == top and name.startswith("."))]
                names.update(Path(folder, name).relative_to(top).as_posix() for name in files)
        return sorted(names)
