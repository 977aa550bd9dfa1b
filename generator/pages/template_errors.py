"""Naming the template and the line at fault, since the owner may have written it."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import jinja2

from generator.model.problem import InputError


class TemplateLoader(jinja2.FileSystemLoader):
    def get_source(self, environment: jinja2.Environment, template: str) -> tuple[str, str, Callable[[], bool]]:
        try:
            return super().get_source(environment, template)
        except UnicodeDecodeError as error:
            file = next(file for folder in self.searchpath if (file := Path(folder, template)).is_file())
            line = error.object.count(b"\n", 0, error.start) + 1
            raise jinja2.TemplateSyntaxError("is not UTF-8; save it as that", line, template, str(file)) from None


def template_problem(error: Exception) -> InputError | None:
    """None for an error that did not come from a template. Jinja puts the template's lines into the traceback."""
    if isinstance(error, jinja2.TemplateSyntaxError):
        return InputError(error.filename or "template", error.lineno, error.message or "bad template")
    frames = [each for each in traceback.walk_tb(error.__traceback__) if "__jinja_exception__" in each[0].f_globals]
    if isinstance(error, jinja2.TemplateError):
        cause = f"there is no template {error.name}" if isinstance(error, jinja2.TemplateNotFound) else str(error)
    elif frames and not isinstance(error, InputError | OSError):
        cause = f"{type(error).__name__}: {error}"
    else:
        return None
    return InputError(frames[-1][0].f_code.co_filename, frames[-1][1], cause) if frames else InputError("", None, cause)


@contextmanager
def blamed_on_templates() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if problem := template_problem(error):
            raise problem from None
        raise
