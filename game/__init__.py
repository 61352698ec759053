"""Grand Tour. What this module exports is the Python API, for bot authors; all else is internal.

`game.api` is loaded on first use, so that a command is ready for Ctrl+C before the engine loads.
"""

TYPE_CHECKING = False
"""Type checkers go by the name, and `typing` is slow to import."""

if TYPE_CHECKING:
    from game.api import *  # noqa: F403
else:

    def __getattr__(name):
        import game.api as api

        if name != "__all__" and name not in api.__all__:
            raise AttributeError(f"module 'game' has no attribute {name!r}")
        globals()[name] = getattr(api, name)
        return globals()[name]

    def __dir__():
        return [*{*globals(), *__getattr__("__all__")}]
