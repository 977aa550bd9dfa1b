"""Drive an installed Firefox over Marionette, with the storage rules that readers have.

Playwright's own Firefox, and Marionette's recommended preferences, both relax the origin of file:// pages.
"""

import json
import socket
import subprocess
import time
from contextlib import contextmanager

PREFERENCES = {
    "remote.prefs.recommended": False,
    "marionette.port": 0,
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "browser.shell.checkDefaultBrowser": False,
    "browser.startup.page": 0,
}


def eventually(attempt, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := attempt()):
        assert time.monotonic() < deadline, "Firefox never got there"
        time.sleep(0.05)
    return result


class Firefox:
    def __init__(self, connection):
        self.stream = connection.makefile("rwb")
        self._receive()
        self.version = self.send("NewSession")["capabilities"]["browserVersion"]

    def _receive(self):
        length = b""
        while (byte := self.stream.read(1)) not in b":":
            length += byte
        return json.loads(self.stream.read(int(length)))

    def send(self, command, **parameters):
        message = json.dumps([0, 1, f"WebDriver:{command}", parameters]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        assert not error, error
        return result

    def goto(self, url):
        self.send("Navigate", url=url)

    def evaluate(self, expression):
        return self.send("ExecuteScript", script=f"return {expression}", args=[])["value"]

    def wait_for(self, selector):
        eventually(lambda: self.evaluate(f"!!document.querySelector({json.dumps(selector)})"), 20)

    def click(self, selector):
        self.wait_for(selector)
        self.evaluate(f"document.querySelector({json.dumps(selector)}).click()")


@contextmanager
def running_firefox(program, profile):
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (profile / "user.js").write_text("".join(lines))
    port_file = profile / "MarionetteActivePort"
    port_file.unlink(missing_ok=True)
    command = [program, "--headless", "--marionette", "--no-remote", "--profile", str(profile)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        try:
            port = eventually(lambda: port_file.exists() and port_file.read_text().strip())
            with socket.create_connection(("127.0.0.1", int(port)), timeout=60) as connection:
                yield Firefox(connection)
        finally:
            process.terminate()
