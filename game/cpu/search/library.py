"""Loads the compiled kernel: every C file under `game/cpu`, as one shared library.

The build hook imports this module before any dependency is installed.
"""

import ctypes
import sys
from functools import cache
from pathlib import Path

_SUFFIX = {"win32": ".dll", "darwin": ".dylib"}.get(sys.platform, ".so")

LIBRARY = Path(__file__).resolve().parent / "lib" / f"kernel{_SUFFIX}"
"""It has a folder of its own, or Python would take it for an extension module."""


class KernelError(RuntimeError):
    """The compiled kernel is missing, or this system cannot load it."""


@cache
def library() -> ctypes.CDLL:
    """The kernel, loaded at its first use. A call into it lets other threads run."""
    try:
        return ctypes.CDLL(str(LIBRARY))
    except OSError as error:
        problem = f"cannot be loaded ({error})" if LIBRARY.exists() else f"is missing ({LIBRARY})"
        raise KernelError(
            f"the CPU's compiled kernel {problem}. Install the game again; "
            "in a checkout, `python run.py` builds it"
        ) from error
