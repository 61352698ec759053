"""Written by `python -m tools.cpu.tune_horizon`."""

HORIZON = {"rent_rounds": 15, "sharpness": 2}
