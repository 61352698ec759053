"""Written by `python -m tools.cpu.tune_horizon`."""

EASY_WEIGHTS = {
    "capital": 6164,
    "calm-capital": 2327,
    "worth-ahead": 1205,
    "rent": 1271,
    "soon-rent": 4979,
    "rest-for-sale": 1185,
    "last-held": 3410,
    "rest-held": 2307,
    "rest-scattered": 1791,
    "best-part": 1448,
}
SHREWD_WEIGHTS = {
    "capital": 5643,
    "calm-capital": 0,
    "worth-ahead": 787,
    "rent": 1914,
    "soon-rent": 5709,
    "rest-for-sale": 1992,
    "last-held": 2613,
    "rest-held": 2576,
    "rest-scattered": 1649,
    "best-part": 339,
}
