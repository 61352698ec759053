"""Writes a module of fitted weights."""

from collections.abc import Mapping
from pathlib import Path
from types import ModuleType


def write_weights(module: ModuleType, weights: Mapping[str, int], command: str) -> None:
    header = f'"""Written by `python -m tools.cpu.{command}`."""'
    rows = "".join(f'    "{name}": {weight},\n' for name, weight in weights.items())
    text = f"{header}\n\nWEIGHTS = {{\n{rows}}}\n"
    Path(str(module.__file__)).write_text(text, "utf-8", newline="\n")
