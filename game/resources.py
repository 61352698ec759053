"""Finds the game's data in a wheel, in the executable, or in a checkout."""

from importlib.util import find_spec
from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent


def data_path(*parts: str) -> Path:
    """The path of a file under `assets/` or `maps/`."""
    bundled = _PACKAGE / "_data"
    return (bundled if bundled.is_dir() else _PACKAGE.parent).joinpath(*parts)


def package_path(package: str, *parts: str) -> Path:
    """The path of a data file that a dependency brings, without importing it."""
    bundled = _PACKAGE / "_data" / package
    if bundled.is_dir():
        return bundled.joinpath(*parts)
    spec = find_spec(package)
    if spec is None or spec.origin is None:
        raise FileNotFoundError(f"the package {package} is not installed")
    return Path(spec.origin).parent.joinpath(*parts)
