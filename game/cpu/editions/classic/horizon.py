"""Written by `python -m tools.cpu.tune_horizon`."""

EASY_WEIGHTS = {
    "capital": 6770,
    "worth-ahead": 624,
    "rent": 964,
    "soon-rent": 6043,
    "rest-for-sale": 1368,
    "last-held": 2520,
    "rest-held": 2580,
    "rest-scattered": 2091,
    "best-part": 2773,
}
SHREWD_WEIGHTS = {
    "capital": 5831,
    "worth-ahead": 878,
    "rent": 992,
    "soon-rent": 6637,
    "rest-for-sale": 1482,
    "last-held": 2505,
    "rest-held": 2216,
    "rest-scattered": 2170,
    "best-part": 1475,
}
