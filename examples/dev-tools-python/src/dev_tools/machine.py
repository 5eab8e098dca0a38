"""Facts about this machine. None is an environment value, or names a user, host or path."""

import os
import platform
from contextlib import suppress
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from pydantic import BaseModel
from tzlocal import get_localzone_name


class Now(BaseModel):
    datetime: str
    timezone: str
    utc: str


def now() -> Now:
    moment = datetime.now(UTC).replace(microsecond=0)
    local = moment.astimezone().isoformat()
    zone = local[19:]  # A zone with no name still has its offset.
    with suppress(LookupError, ValueError):
        name = get_localzone_name()
        if name and moment.astimezone(ZoneInfo(name)).isoformat() == local:
            zone = name
    return Now(datetime=local, timezone=zone, utc=f"{moment:%Y-%m-%dT%H:%M:%SZ}")


def system() -> dict[str, str | int | None]:
    return {
        "os": platform.system(),
        "release": platform.release(),
        "architecture": platform.machine(),
        "cpus": os.cpu_count(),
        "runtime": f"Python {platform.python_version()}",
    }
