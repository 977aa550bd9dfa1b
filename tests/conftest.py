import os
import shutil
import signal
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from hypothesis import HealthCheck, settings

from tests.support import REPOSITORY, paperindex, write_config, write_records

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")
# A shell's background job ignores Ctrl-C, and so would the programs that tests start and then interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)


def _missing(what):
    """CI installs every tool, so there a missing one is a failure."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(what)


@pytest.fixture(scope="session")
def shared_data():
    folder = REPOSITORY.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the real data sets are not beside this checkout")
    return folder


@pytest.fixture(scope="session")
def tool():
    return lambda name: shutil.which(name) or _missing(f"{name} is not on PATH; install it to run this test")


@pytest.fixture(scope="session")
def axe_script():
    script = REPOSITORY / "node_modules/axe-core/axe.min.js"
    return script if script.is_file() else _missing("axe-core is missing; run `npm ci` to run this test")


@pytest.fixture(scope="session")
def make_site(tmp_path_factory):
    def make(records, root=None, options=None):
        root = root or tmp_path_factory.mktemp("project")
        write_records(root, records)
        write_config(root, options)
        paperindex("build", cwd=root)
        return root / "site"

    return make


@pytest.fixture(scope="session")
def example_site(tmp_path_factory):
    root = tmp_path_factory.mktemp("example")
    shutil.copytree(REPOSITORY / "papers", root / "papers")
    write_config(root)
    shutil.copy(REPOSITORY / "site_src/about.md", root / "site_src")
    paperindex("build", "--strict", cwd=root)
    return root / "site"


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    names = [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"]
    program = next(filter(None, map(shutil.which, names)), None)
    if not program:
        _missing("Chromium was not found; install it, or set CHROMIUM to its path, to run the browser tests")
    expect.set_options(timeout=20_000)  # As for every other wait: a busy machine is no failure.
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program)


@pytest.fixture
def page(browser):
    """A page in a new profile. A script error or a request to another host fails the test."""
    context = browser.new_context()
    context.set_default_timeout(20_000)
    faults = []
    local = ("http://127.0.0.1:", "file:", "blob:", "data:")
    context.on("weberror", lambda error: faults.append(f"script error: {error.error}"))
    context.on("request", lambda request: request.url.startswith(local) or faults.append(f"asked for {request.url}"))
    yield context.new_page()
    context.close()
    assert not faults


class _LikeGitHubPages(SimpleHTTPRequestHandler):
    def log_message(self, *arguments):
        pass

    def send_error(self, code, message=None, explain=None):
        page = self.server.site / "404.html"
        body = page.read_bytes() if code == 404 and page.is_file() else b""
        self.send_response(code)
        self.send_header("Content-Type", "text/html")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)


@pytest.fixture
def serve():
    """Serves a site under a sub-path, and gives its address."""
    servers = {}

    def address(site):
        if site not in servers:
            server = ThreadingHTTPServer(("127.0.0.1", 0), partial(_LikeGitHubPages, directory=site.parent))
            server.site, servers[site] = site, server
            threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
        return f"http://127.0.0.1:{servers[site].server_port}/{site.name}/"

    yield address
    for server in servers.values():
        server.shutdown()
        server.server_close()


@pytest.fixture(params=["http", "file"])
def site_url(request, serve):
    return serve if request.param == "http" else lambda site: site.as_uri() + "/"
