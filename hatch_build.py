"""The build hook: whenever pip installs the project or makes a wheel, it compiles the kernel."""

import sys
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class KernelHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        sys.path.insert(0, self.root)
        from tools.build_kernel import LIBRARY, ROOT, build, wheel_tag

        build()
        # An editable install loads the library from the checkout, where it now is.
        if version != "editable":
            build_data["force_include"][str(LIBRARY)] = LIBRARY.relative_to(ROOT).as_posix()
            build_data.update(pure_python=False, tag=wheel_tag())
