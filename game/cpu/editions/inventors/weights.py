"""Written by `python -m tools.cpu.tune_inventors`."""

WEIGHTS = {
    "spread_percent": 10,
    "visits_percent": 40,
}
