"""A host that lets browsers keep every answer for ten minutes, as GitHub Pages does."""

import threading
from contextlib import contextmanager
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer


class _Handler(SimpleHTTPRequestHandler):
    def __init__(self, request, address, server):
        super().__init__(request, address, server, directory=server.site)

    def send_head(self):
        del self.headers["If-Modified-Since"]  # The builds' files may be less than a second apart.
        if self.server.is_down(self.path):
            return self.send_error(404)
        return super().send_head()

    def end_headers(self):
        self.send_header("Cache-Control", "max-age=600")
        super().end_headers()

    def log_message(self, *arguments):
        pass


@contextmanager
def caching_server(site):
    """Set its `site` to publish another build. Playwright's routes turn the cache off, so use `is_down` instead."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _Handler) as server:
        server.site, server.is_down = site, lambda path: False
        server.url = f"http://127.0.0.1:{server.server_port}/"
        threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        yield server
        server.shutdown()
