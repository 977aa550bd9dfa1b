"""The owner's PDFs and pictures that papers name, and the pictures' thumbnails."""

from collections.abc import Iterator

from generator.pages.outputs import Output, copied, ready
from generator.pages.page_kind import PageKind
from generator.pages.thumbnails import make_thumbnails


class Files(PageKind):
    def exists(self) -> bool:
        return bool(self.catalog.files)

    def outputs(self) -> Iterator[Output]:
        for path, file in self.catalog.files.items():
            yield copied(path, file)
        thumbnails, problems = make_thumbnails(self.catalog, self.materials.project, self.materials.workers)
        self.materials.problems.extend(problems)
        for path, content in thumbnails.items():
            yield ready(path, content)
