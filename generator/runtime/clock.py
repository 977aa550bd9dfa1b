"""Today's date, which a reproducible build can fix."""

import os
from datetime import UTC, datetime

from generator.model.problem import InputError


def today() -> str:
    epoch = os.environ.get("SOURCE_DATE_EPOCH")
    try:
        moment = datetime.fromtimestamp(int(epoch), UTC) if epoch else datetime.now(UTC)
    except (ValueError, OverflowError, OSError):
        raise InputError("SOURCE_DATE_EPOCH", None, f"expected seconds since 1970, found {epoch!r}") from None
    return moment.date().isoformat()
