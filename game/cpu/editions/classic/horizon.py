"""Written by `python -m tools.cpu.tune_horizon`."""

WEIGHTS = {
    "capital": 6166,
    "calm-capital": 348,
    "worth-ahead": 907,
    "rent": 1550,
    "soon-rent": 5258,
    "rest-for-sale": 1439,
    "last-held": 3814,
    "rest-held": 2717,
    "rest-scattered": 2458,
    "best-part": 2687,
}
