"""Written by `python -m tools.cpu.tune_horizon`."""

WEIGHTS = {
    "capital": 5876,
    "calm-capital": 5217,
    "worth-ahead": 1279,
    "rent": 1433,
    "soon-rent": 4603,
    "rest-for-sale": 1196,
    "last-held": 1898,
    "rest-held": 1060,
    "rest-scattered": 486,
    "best-part": 612,
}
