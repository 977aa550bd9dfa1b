"""An output on its way to site_src/ and to the site. It is made once for both, and only if one of them needs it."""

import shutil
from collections.abc import Callable, Iterable, Sequence
from functools import cached_property
from pathlib import Path

from generator.pages import front_matter
from generator.pages.markdown_pages import PageRenderer
from generator.pages.outputs import MarkdownPage, Output
from generator.runtime.files import Stamp, stamp, write_file


class Draft:
    def __init__(self, output: Output, renderer: PageRenderer) -> None:
        self.path, self.key = output.path, renderer.key_of(output)
        self._make, self._renderer = output.make, renderer

    @cached_property
    def content(self) -> bytes | MarkdownPage | Path:
        return self._make()

    @cached_property
    def markdown(self) -> str:
        """A page's, without its front matter."""
        assert isinstance(self.content, MarkdownPage)
        return self._renderer.render(self.content)

    def source(self) -> bytes | Path:
        """What goes into site_src/."""
        if isinstance(content := self.content, MarkdownPage):
            return b"%b\n%b" % (front_matter.dump(content.values), self.markdown.encode())
        return content


def write_drafts(drafts: Sequence[Draft], form: Callable[[Draft], bytes | Path], files: Iterable[str]) -> list[Stamp]:
    """Each step is done for all of them in turn. Its code then stays in the processor's cache, which saves a fifth."""
    for draft in drafts:
        _ = draft.content
    contents = list(map(form, drafts))
    return [
        stamp(shutil.copyfile(content, file)) if isinstance(content, Path) else write_file(file, content)
        for content, file in zip(contents, files, strict=True)
    ]
