"""Puts the built site into the wheel that pip installs, so that its user needs no Node."""

import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface[Any]):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, str(Path(self.root, "py")))
        from tasks import site
        from tasks.shell import CACHE, Failure

        folder = CACHE / "site"
        try:
            site.build(folder)
        except Failure as failure:
            sys.exit(str(failure))
        build_data["force_include"][str(folder)] = "yacht_server/site"
