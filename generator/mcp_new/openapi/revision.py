"""A project's API after a command: what it now holds, and how that differs from before."""

import difflib
from collections.abc import Collection
from dataclasses import dataclass, field, replace

from ..errors import UsageError
from ..i18n import Messages
from . import service
from .compiler import compile_api, name_operations
from .lockfile import Lock
from .records import Fault, Json, Operation
from .selection import Selection, matches

NAME_ROOM = 57  # What the strictest host leaves for the server's name and the tool's together.
CATALOG_NAMES = {"catalog", "search_operations", "describe_operation"}
CATALOG_NAMES |= {"call_read_operation", "call_write_operation"}


@dataclass
class Revision:
    lock: Lock
    service: Json
    earlier: Lock | None = None
    faults: dict[str, Fault] = field(default_factory=dict)

    @property
    def answer(self) -> Json:
        """The `openapi` answer, from which the template renders all but the tools."""
        return {
            "service": self.service,
            "settings": [
                {"name": name, "description": "", "secret": secret, "default": ""}
                for name, secret in service.settings(self.service).items()
            ],
            "catalog": self.lock.has_catalog,
            "writes": self.lock.selection.writes,
        }

    def differences(self) -> dict[str, list[Operation]]:
        """The operations that were added, changed and removed."""
        old = {each.name: each for each in (self.earlier or self.lock).operations}
        new = {each.name: each for each in self.lock.operations}
        return {
            "added": [each for name, each in new.items() if name not in old],
            "changed": [each for name, each in new.items() if old.get(name, each) != each],
            "removed": [each for name, each in old.items() if name not in new],
        }


def read(
    source: str,
    recorded: str,
    t: Messages,
    *,
    server: str,
    earlier: Lock | None = None,
    taken: Collection[str] = (),
) -> Revision:
    """Compile `source`, which the lock will know as `recorded`. `taken` are other tools' names."""
    try:
        api = compile_api(source)
    except Fault as fault:
        raise t.failure("unusable", reason=reason(fault, t)) from None
    except ValueError as error:  # From an address that is no URL.
        raise t.failure("unusable", reason=f"{error}.") from None
    if not api.operations:
        reasons = [f"\n  {key}: {reason(each, t)}" for key, each in api.faults.items()]
        raise t.failure("no_operations", reasons="".join(reasons[:10]))
    limit = max(NAME_ROOM - len(server), 30)
    taken = {*taken, *CATALOG_NAMES}
    name_operations(api.operations, limit, earlier.operations if earlier else [], taken)
    lock = Lock(recorded, Selection(), api.operations, [])
    if earlier:
        lock = replace(earlier, source=recorded, operations=api.operations)
    return Revision(lock, api.service, earlier, api.faults)


def choose(revision: Revision, wanted: Selection, t: Messages) -> Revision:
    """Add a command's flags to what was chosen before."""
    lock = revision.lock
    for pattern in wanted.include + wanted.exclude:
        if not any(matches(pattern, each) for each in lock.operations):
            known = {f"tag:{tag}" for each in lock.operations for tag in each.tags}
            known |= {each.name for each in lock.operations}
            near = difflib.get_close_matches(pattern, sorted(known), 5, 0)
            raise t.failure("no_match", UsageError, pattern=pattern, near=", ".join(near))
    if revision.earlier:
        wanted = lock.selection.extended(wanted)
    else:
        wanted = replace(wanted, automatic=not (wanted.include or wanted.catalog))
    return replace(revision, lock=replace(lock, selection=wanted))


def reason(fault: Fault, t: Messages) -> str:
    return t(fault.key, what=fault.what)
