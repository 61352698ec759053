"""Written by `python -m tools.cpu.tune_horizon`."""

EASY_WEIGHTS = {
    "capital": 6155,
    "calm-capital": 2044,
    "worth-ahead": 1148,
    "rent": 1331,
    "soon-rent": 5021,
    "rest-for-sale": 1275,
    "last-held": 3215,
    "rest-held": 2263,
    "rest-scattered": 1938,
    "best-part": 1352,
}
SHREWD_WEIGHTS = {
    "capital": 5674,
    "calm-capital": 0,
    "worth-ahead": 703,
    "rent": 1948,
    "soon-rent": 5794,
    "rest-for-sale": 2095,
    "last-held": 2772,
    "rest-held": 2492,
    "rest-scattered": 1920,
    "best-part": 609,
}
