"""Naming the template and the line at fault, since the owner may have written it."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import jinja2

from generator.model.problem import InputError
from generator.runtime.files import list_files
from generator.runtime.resources import TEMPLATES

_OUR_FOLDERS = (TEMPLATES / "theme", TEMPLATES / "pages")
_MEANT_TO_BE_REPLACED = ("partials/copyright.html", "partials/content.html")


class TemplateLoader(jinja2.FileSystemLoader):
    """It reports a template in another encoding as a mistake in that template."""

    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError as error:
            file = next(filter(Path.is_file, (Path(folder, template) for folder in self.searchpath)))
            line = error.object.count(b"\n", 0, error.start) + 1
            raise jinja2.TemplateSyntaxError("is not UTF-8; save it as that", line, template, str(file)) from None


@contextmanager
def blamed_on_templates(owners_folder: str | Path | None) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        problem = template_problem(error, owners_folder)
        if problem:
            raise problem from None
        raise


def template_problem(error: Exception, owners_folder: str | Path | None) -> InputError | None:
    """The template, the line and the cause. None for an error that did not come from a template."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return InputError(error.filename or "template", error.lineno, error.message or "bad template")
    # Jinja puts the templates' own lines into the traceback.
    lines = [(frame.f_code.co_filename, line) for frame, line in traceback.walk_tb(error.__traceback__)]
    lines = [(file, line) for file, line in lines if not file.endswith((".py", ".pyx")) and Path(file).is_file()]
    if isinstance(error, jinja2.TemplateNotFound):
        cause = f"there is no template {error.name}"
    elif isinstance(error, jinja2.TemplateError):
        cause = str(error)
    elif lines and not isinstance(error, InputError | OSError):
        cause = f"{type(error).__name__}: {error}"
    else:
        return None
    file, line = lines[-1] if lines else ("", None)
    return InputError(file, line, cause + _upgrade_step(owners_folder, [Path(file) for file, _ in lines]))


def _upgrade_step(owners_folder: str | Path | None, involved: list[Path]) -> str:
    """Advice for an owner whose copies of our templates may come from an earlier release.

    A stale copy can fail in itself, or make one of ours fail. Then no line of it is in the traceback.
    """
    if not owners_folder:
        return ""
    folder = Path(owners_folder)
    originals = {
        folder / name: ours / name
        for name in sorted(list_files(folder))
        for ours in _OUR_FOLDERS
        if (ours / name).is_file() and name not in _MEANT_TO_BE_REPLACED
    }
    suspects = [file for file in dict.fromkeys(involved) if file in originals]
    if not any(file.is_relative_to(folder) for file in involved):
        suspects = list(originals)
    return "".join(
        f"\nIf {copy} comes from an earlier paperindex, copy {originals[copy]} again and repeat your changes."
        for copy in suspects
    )
