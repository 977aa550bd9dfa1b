"""When each service may next be asked."""

import json
import math
import re
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from email.utils import parsedate_to_datetime
from pathlib import Path

from generator.runtime.files import write_atomically
from generator.services.failure import Failure

LONGEST_WAIT = 300  # Seconds. A service that asks for more is left for the next run.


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
    """`memory` carries the time of each last reply over to the next run, for scripts that call `add` in a loop."""

    def __init__(self, clock: Clock, memory: Path) -> None:
        self._clock, self._memory = clock, memory
        self._not_before: dict[str, float] = {}
        self._last_reply: dict[str, float] = {}
        with suppress(OSError, ValueError, TypeError, AttributeError):
            self._last_reply = {name: float(when) for name, when in json.loads(memory.read_bytes()).items()}

    def remaining(self, service: Service) -> float:
        """Raises Failure if that is too long to wait."""
        now = self._clock.now()
        usual = min(service.interval, self._last_reply.get(service.name, 0) + service.interval - now)
        seconds = max(0, usual, self._not_before.get(service.name, 0) - now)
        if seconds > LONGEST_WAIT:
            raise Failure(f"{service.name} asks us to stay away for {math.ceil(seconds / 60):,} minutes")
        return seconds

    def hold_off(self, service: Service, seconds: float) -> None:
        self._not_before[service.name] = max(self._not_before.get(service.name, 0), self._clock.now() + seconds)

    def note_reply(self, service: Service, headers: Mapping[str, str]) -> None:
        """Zotero sends Backoff, and Crossref its allowance, with replies that succeed."""
        self._last_reply[service.name] = self._clock.now()
        for name in ("retry-after", "backoff"):
            self.hold_off(service, self._seconds(headers.get(name, "")))
        allowance = f"{headers.get('x-rate-limit-limit')}/{headers.get('x-rate-limit-interval')}"
        if rate := re.fullmatch(r"([1-9]\d{0,8})/(\d{1,8})s", allowance):
            self.hold_off(service, int(rate[2]) / int(rate[1]))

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
