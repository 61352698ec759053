"""Paths of the game's data, and of its dependencies'."""

from importlib.util import find_spec
from pathlib import Path

_ROOT = Path(__file__).resolve().parent.parent
"""`assets/` and `maps/` stand beside `game/` in a checkout, a wheel and the executable alike."""


def data_path(*parts: str) -> Path:
    """The path of a file under `assets/` or `maps/`."""
    return _ROOT.joinpath(*parts)


def package_path(package: str, *parts: str) -> Path:
    """The path of a data file that a dependency brings.

    `importlib.resources` would import the package, whose code the executable leaves out.
    """
    spec = find_spec(package)
    if spec is None or not spec.submodule_search_locations:
        raise FileNotFoundError(f"the package {package} is not installed")
    return Path(spec.submodule_search_locations[0], *parts)
