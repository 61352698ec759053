"""Written by `python -m tools.cpu.tune_horizon`."""

HORIZON = {"rounds": 12, "rent_rounds": 15, "sharpness": 2, "trade_odds": 2}
