"""Joining the preview to MkDocs' web server."""

import posixpath
import socket
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.livereload import LiveReloadServer

from generator.engines.mkdocs.commands import translated_errors
from generator.engines.mkdocs.config_file import read_settings
from generator.model.problem import InputError
from generator.site.preview import Preview

_SETTLING_TIME = 0.02  # Seconds. Our own watcher has already waited for the file to be saved.


class PreviewServer:
    _server: LiveReloadServer

    def __init__(self, preview: Preview | None = None) -> None:
        self.preview = preview or Preview()
        self._has_checked_address = False

    def check_address(self, host: str, port: int) -> None:
        """Try the port before the first build. MkDocs tries it afterwards, and does not say which is at fault."""
        if self._has_checked_address:
            return
        self._has_checked_address = True
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        try:
            socket.create_server((host, port), family=family).close()
        except OSError as error:
            cause = str(error.strerror).partition(" (while")[0].lower()
            advice = f"choose another with --dev-addr, such as `--dev-addr 127.0.0.1:{port + 1}`"
            raise InputError("", None, f"cannot serve on port {port} of {host}: {cause}; {advice}") from None

    def attach(self, server: LiveReloadServer, builder: Callable[[], None], config: MkDocsConfig) -> None:
        def run_engine() -> None:
            read_settings(Path(config.config_file_path))  # For the line of a mistake, which MkDocs buries.
            with translated_errors():
                builder()

        self._server = server
        server.unwatch(config.docs_dir)
        server.unwatch(config.config_file_path)
        server.watch(str(self.preview.signal_file))
        server.build_delay = _SETTLING_TIME
        server.builder = self.preview.rebuild
        server.set_app(self._answer)
        self.preview.watch(run_engine)

    def _answer(self, request: dict[str, Any], start_response: Callable[..., Any]) -> Iterable[bytes]:
        """The server's WSGI application, with each file brought up to date first."""
        mount_path = self._server.mount_path
        path = request["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        if path.startswith("/livereload/") or not path.startswith(mount_path):
            return self._server.serve_request(request, start_response)
        if path.endswith("/"):
            path += "index.html"
        address = posixpath.normpath("/" + path.removeprefix(mount_path).replace("\\", "/")).lstrip("/")
        while True:
            self.preview.supply(address)
            revision = self.preview.revision
            status, headers, body = self._serve(request)
            # A rebuild may have taken the file away again before it was read.
            if not status.startswith("404") or revision == self.preview.revision:
                break
        if status.startswith("404"):  # Sent as an ordinary file, this page gets the script that reloads it.
            _, headers, body = self._serve(request | {"PATH_INFO": f"{mount_path}404.html".encode().decode("latin-1")})
        start_response(status, headers)
        return body

    def _serve(self, request: dict[str, Any]) -> tuple[str, list[tuple[str, str]], Iterable[bytes]]:
        replies: list[Any] = []
        body = self._server.serve_request(request, lambda status, headers: replies.extend([status, headers]))
        return replies[0], replies[1], body
