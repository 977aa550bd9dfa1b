"""The one HTTP client. It names itself, keeps each service's pace, and bounds its waiting, retries and downloads."""

import json
import math
import re
import time
from collections.abc import Callable, Collection, Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from functools import cached_property
from importlib.metadata import version
from pathlib import Path
from typing import NamedTuple, TypeVar

import httpx

from generator.readers.limits import MEGABYTE
from generator.runtime.files import write_atomically

LONGEST_WAIT = 300  # Seconds. A service that asks for more is left for the next run.

Result = TypeVar("Result")

USER_AGENT = f"paperindex/{version('paperindex')}"
SILENCE = 60  # Seconds without a byte.
LONGEST_REPLY = 600  # Seconds.
LARGEST_REPLY = 100 * MEGABYTE  # After decompression.
REDIRECTS = 5
PAUSES = (2, 6, 18)  # Seconds before each further try.
BUSY_PAUSES = (15, 45, 135)  # The same after a 429 that does not say how long to wait.

_WORTH_ANNOUNCING = 5  # Seconds of waiting.
_DAY = 24 * 60 * 60
_TRANSIENT_STATUSES = (408, 429, 500, 502, 503, 504)
_WEB_PAGE = re.compile(rb"(?is)(?:\xef\xbb\xbf|\s|<\?xml.*?>|<!--.*?-->)*+<(?:!doctype html|html|head|body|script)\b")
_THIS_MACHINE = ("localhost", "127.0.0.1", "::1")


class ServiceError(Exception):
    """A request that failed. The message names the service, and never an address, which may hold a secret."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class TransientError(ServiceError):
    """A failure that asking again may cure."""


class AllowanceError(ServiceError):
    """The service wants no more requests for longer than we wait."""


@dataclass(frozen=True)
class Service:
    name: str
    interval: float  # Seconds from one reply to the next request.


class Clock:
    def now(self) -> float:
        return time.time()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class Pace:
    """Says when each service may next be asked.

    The file `memory` carries the time of each last reply over to the next run, for scripts that call `add` in a loop.
    """

    def __init__(self, clock: Clock, memory: Path) -> None:
        self._clock, self._memory = clock, memory
        self._not_before: dict[str, float] = {}
        self._last_reply: dict[str, float] = {}
        with suppress(OSError, ValueError, TypeError, AttributeError):
            self._last_reply = {name: float(when) for name, when in json.loads(memory.read_bytes()).items()}

    def remaining(self, service: Service) -> float:
        """Returns the seconds to wait before the next request. Raises ServiceError if they are too many."""
        now = self._clock.now()
        usual = min(service.interval, self._last_reply.get(service.name, 0) + service.interval - now)
        seconds = max(0, usual, self._not_before.get(service.name, 0) - now)
        if seconds > LONGEST_WAIT:
            raise AllowanceError(f"{service.name} asks us to stay away for {math.ceil(seconds / 60):,} minutes")
        return seconds

    def hold_off(self, service: Service, seconds: float) -> None:
        self._not_before[service.name] = max(self._not_before.get(service.name, 0), self._clock.now() + seconds)

    def note_reply(self, service: Service, headers: Mapping[str, str]) -> None:
        """Notes the time of a reply, and any pause or rate that its headers ask for, even if it succeeded."""
        self._last_reply[service.name] = self._clock.now()
        for name in ("retry-after", "backoff"):
            self.hold_off(service, self._seconds(headers.get(name, "")))
        allowance = f"{headers.get('x-rate-limit-limit')}/{headers.get('x-rate-limit-interval')}"
        rate = re.fullmatch(r"([1-9]\d{0,8})/(\d{1,8})s", allowance)
        if rate:
            self.hold_off(service, int(rate[2]) / int(rate[1]))
        until_reset = self._seconds(headers.get("x-ratelimit-reset", ""))
        if headers.get("x-ratelimit-remaining") == "0" and until_reset <= _DAY:  # A larger number is a timestamp.
            self.hold_off(service, until_reset)

    def save(self) -> None:
        with suppress(OSError):
            if self._last_reply:
                write_atomically(self._memory, json.dumps(self._last_reply).encode())

    def _seconds(self, header: str) -> float:
        if re.fullmatch(r"[0-9]{1,12}(\.[0-9]+)?", header):
            return float(header)
        try:
            return parsedate_to_datetime(header).timestamp() - self._clock.now()
        except (ValueError, OverflowError):
            return 0


class Reply(NamedTuple):
    status: int
    headers: Mapping[str, str]
    content: bytes
    was_redirected: bool


class Request(NamedTuple):
    url: str
    params: Mapping[str, str | int] = {}
    headers: Mapping[str, str] = {}
    private_headers: Mapping[str, str] = {}  # For the first host alone.
    private_json: Mapping[str, str] | None = None  # Posted, and to the first host alone.
    expected: Collection[int] = ()  # The statuses besides 200 that are an answer.


class Client:
    def __init__(self, pace_file: Path, say: Callable[[str], None], clock: Clock | None = None) -> None:
        self._clock, self._say = clock or Clock(), say
        self._pace = Pace(self._clock, pace_file)

    @cached_property
    def _http(self) -> httpx.Client:
        try:
            return httpx.Client(headers={"User-Agent": USER_AGENT}, timeout=httpx.Timeout(SILENCE, connect=15))
        except ImportError:
            raise ServiceError(
                "the environment names a SOCKS proxy, which needs `pip install 'httpx[socks]'`"
            ) from None
        except (ValueError, httpx.InvalidURL):  # Its message would show the proxy's password.
            raise ServiceError("ALL_PROXY, HTTPS_PROXY, HTTP_PROXY or NO_PROXY holds an invalid address") from None
        except OSError:
            raise ServiceError("the certificates named by SSL_CERT_FILE or SSL_CERT_DIR cannot be read") from None

    def close(self) -> None:
        self._pace.save()
        if "_http" in vars(self):
            self._http.close()

    def ask(self, service: Service, request: Request, read: Callable[[Reply], Result]) -> Result:
        """Sends a request and reads its reply. It is repeated after a TransientError or a reply of the wrong shape."""
        tries = 0
        while True:
            try:
                return self._try(service, request, read)
            except TransientError as failure:
                if tries == len(PAUSES):
                    raise ServiceError(f"{failure} (tried {tries + 1} times)", failure.status) from None
                was_told = self._pace.remaining(service) > service.interval
                pauses = BUSY_PAUSES if failure.status == 429 and not was_told else PAUSES
                self._pace.hold_off(service, pauses[tries])
                tries += 1

    def _try(self, service: Service, request: Request, read: Callable[[Reply], Result]) -> Result:
        reply = self._follow_redirects(service, request)
        if reply.status != 200 and reply.status not in request.expected:
            kind = TransientError if reply.status in _TRANSIENT_STATUSES else ServiceError
            phrase = f"{reply.status} {httpx.codes.get_reason_phrase(reply.status)}".strip()
            raise kind(f"{service.name} answered {phrase}", reply.status)
        if reply.status == 200 and _WEB_PAGE.match(reply.content[:4096]):
            raise ServiceError(f"{service.name} sent a web page instead of data, perhaps a bot check or a login form")
        try:
            return read(reply)
        except (ValueError, LookupError, TypeError, AttributeError, RecursionError):
            raise TransientError(f"{service.name} sent a reply that is cut off, or not what it documents") from None

    def _follow_redirects(self, service: Service, request: Request) -> Reply:
        try:
            first = httpx.URL(request.url)
            if request.params:
                first = first.copy_merge_params(request.params)
            url = first
            has_login = request.private_json or "Authorization" in request.private_headers
            if has_login and first.scheme != "https" and first.host not in _THIS_MACHINE:
                raise ServiceError(f"the address of {service.name} is not https, so the login was not sent")
            for hop in range(REDIRECTS + 1):
                is_home = (url.scheme, url.host, url.port) == (first.scheme, first.host, first.port)
                if request.private_json and not is_home:
                    raise ServiceError(f"{service.name} redirected the login to another host, so it was not sent there")
                headers = dict(request.headers)
                if is_home:
                    headers.update(request.private_headers)
                response, content = self._exchange(service, url, headers, request.private_json)
                if not response.has_redirect_location:
                    return Reply(response.status_code, response.headers, content, hop > 0)
                previous, url = url, url.join(response.headers["location"])
                if url.scheme not in ("https", previous.scheme):
                    raise ServiceError(f"{service.name} redirected to an address that is not https")
        except httpx.TimeoutException:
            raise TransientError(f"{service.name} did not answer in time") from None
        except httpx.ConnectError as error:
            raise TransientError(f"{service.name} could not be reached: {error}") from None
        except (httpx.InvalidURL, httpx.UnsupportedProtocol, httpx.LocalProtocolError, UnicodeError):
            raise ServiceError(f"the request to {service.name} has an invalid address or header") from None
        except httpx.HTTPError:
            raise TransientError(f"the connection to {service.name} broke before the reply was whole") from None
        raise ServiceError(f"{service.name} redirected more than {REDIRECTS} times")

    def _exchange(
        self, service: Service, url: httpx.URL, headers: Mapping[str, str], body: Mapping[str, str] | None
    ) -> tuple[httpx.Response, bytes]:
        seconds = self._pace.remaining(service)
        if seconds > _WORTH_ANNOUNCING:
            self._say(f"Waiting {seconds:.0f} s for {service.name}")
        self._clock.sleep(seconds)
        deadline, content = self._clock.now() + LONGEST_REPLY, bytearray()
        received: Mapping[str, str] = {}
        try:
            with self._http.stream("POST" if body else "GET", url, headers=headers, json=body) as response:
                received = response.headers
                for chunk in response.iter_bytes():
                    content += chunk
                    if len(content) > LARGEST_REPLY:
                        raise ServiceError(f"{service.name} sent more than the limit of {LARGEST_REPLY // MEGABYTE} MB")
                    if self._clock.now() > deadline:
                        raise ServiceError(
                            f"{service.name} took more than {LONGEST_REPLY // 60} minutes over one reply"
                        )
                return response, bytes(content)
        finally:
            self._http.cookies.clear()  # They would reach other ports of the host, and no service needs them.
            self._pace.note_reply(service, received)
