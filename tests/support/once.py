"""What a run of the tests makes once, and all its workers share."""

import hashlib
import json
import os
import shutil
from pathlib import Path

from filelock import FileLock


def shared_folder():
    return Path(os.environ["MCP_NEW_TEST_SHARED"])


def once(key, make):
    """The folder that `make(folder)` has filled. Equal keys, of any JSON, give the same one."""
    digest = hashlib.sha256(json.dumps(key, sort_keys=True).encode()).hexdigest()[:12]
    folder = shared_folder() / digest
    with FileLock(f"{folder}.lock"):
        if not folder.with_suffix(".ready").exists():
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir()
            make(folder)
            folder.with_suffix(".ready").touch()
    return folder
