"""The two things that we need of MkDocs' preview server, and for which it has no public way."""

import posixpath
from collections.abc import Callable, Iterable
from typing import Any

from mkdocs.livereload import LiveReloadServer

_SETTLING_TIME = 0.02  # Seconds. An editor may save a file in several steps.


def ask_for_rebuild(server: LiveReloadServer) -> None:
    """At once: the server's own watcher looks only twice a second."""
    server.build_delay = _SETTLING_TIME
    with server._rebuild_cond:
        server._want_rebuild = True
        server._rebuild_cond.notify_all()


def supply_missing_files(server: LiveReloadServer, supply: Callable[[str], None]) -> None:
    """Before the server says "not found", `supply` may put the file at that address into its folder."""
    serve = server._serve_request

    def serve_or_supply(environ: dict[str, Any], start_response: Any) -> Iterable[bytes] | None:
        path = environ["PATH_INFO"].encode("latin-1").decode("utf-8", "ignore")
        path += "index.html" if path.endswith("/") else ""
        answer, tried_in = serve(environ, start_response), None
        # A rebuild may take the file away again before it is read.
        while answer is None and path.startswith(server.mount_path) and tried_in != server._visible_epoch:
            tried_in = server._visible_epoch
            supply(posixpath.normpath("/" + path.removeprefix(server.mount_path)).lstrip("/"))
            answer = serve(environ, start_response)
        return answer

    server._serve_request = serve_or_supply  # type: ignore[method-assign]
