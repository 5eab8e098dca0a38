"""Build hook: ship the template, where it came from, and the history that updates need."""

import json
import runpy
import tempfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class TemplateHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self.scratch = tempfile.TemporaryDirectory()
        if version == "editable":  # The checkout itself is the template.
            return
        root, scratch = Path(self.root), Path(self.scratch.name)
        stamp = runpy.run_path(str(root / "generator/mcp_new/source/stamp.py"))
        files = {name: root / name for name in stamp["template_files"](root)}

        origin = stamp["describe"](root)
        bundle = stamp["bundle"](root, scratch) if origin["history"] else None
        if bundle:
            files[stamp["BUNDLE"]] = bundle
        else:
            origin["history"] = []
        files[stamp["STAMP"]] = scratch / stamp["STAMP"]
        files[stamp["STAMP"]].write_text(json.dumps(origin), encoding="utf-8")

        prefix = "mcp_new/data/" if self.target_name == "wheel" else ""
        for name, path in files.items():
            build_data["force_include"][str(path)] = prefix + name

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self.scratch.cleanup()
