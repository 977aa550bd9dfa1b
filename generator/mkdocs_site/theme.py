"""MkDocs' theme, with Jinja set up for speed."""

import os
from pathlib import Path

import jinja2
from jinja2.bccache import Bucket
from mkdocs.theme import Theme

from generator.mkdocs_site.quick_templates import made_quick
from generator.runtime import Cache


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

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._table:
            bucket.bytecode_from_string(self._table[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        added = {bucket.key: bucket.bytecode_to_string()}
        self._cache.extend("templates", self._table, added, self._table.keys() | added)
        self._table |= added


class _Loader(jinja2.FileSystemLoader):
    def list_templates(self) -> list[str]:
        """MkDocs lists these to copy them, and skips hidden ones. Material's hidden .icons/ has over 10,000."""
        names: set[str] = set()
        for top in self.searchpath:
            for folder, below, files in os.walk(top):
                below[:] = [name for name in below if not (folder == top and name.startswith("."))]
                names.update(Path(folder, name).relative_to(top).as_posix() for name in files)
        return sorted(names)
