"""The numbers in which one CPU seat differs from another."""

from dataclasses import dataclass, replace


@dataclass(frozen=True)
class Style:
    horizon: int = 28
    """How many of its rivals' turns of rent it counts into a deed's worth."""
    rivalry: float = 0.6
    """How much it minds what a deal gives the other side: 0 not at all, 1 as its own loss."""
    optimism: float = 0.25
    """The share of their gain that it counts for buildings that cannot be paid for yet."""
    set_premium: float = 0.15
    """The least share of a set's value that it asks, above face value, for its last deed."""
    caution: float = 1.0
    """Scales the cash that it keeps in hand."""
    generosity: float = 0.2
    """Where it opens, from the least that the other side should take (0) to its own limit (1)."""
    initiative: float = 1.0
    """The share of its turns on which it looks for a deal, before the edition scales it."""
    patience: float = 4
    """The rounds that it waits before asking again for a deed that it was refused."""
    breadth: int = 8
    """The most swaps that it prices for one move."""
    looks_widely: bool = False
    """Whether it also weighs sales, first stakes in a set, and deals in two sets at once."""
    tries_list_price: bool = False
    """Whether it offers the printed prices to a player who has never refused them."""
    deals_in_whole_sets: bool = False
    """Whether it also asks for whole sets, built on or not, and offers its own."""
    deals_a_turn: int = 1
    times_building: bool = False
    """Whether the cash that it keeps back from building follows where the tokens stand."""
    least_gain: float = 3
    """The least gain, in round sums, for which it makes an offer."""
    margin: float = 0.5
    """The round sums by which a deal must be in its favour."""
    haggling: float = 0.6
    """The most that a counter-offer asks on top, as a share of the face value on the table."""
    bid_factor: float = 1.0
    """Scales its limit at auction."""
    favourites: tuple[str, ...] = ()
    """The sets for which it pays over the odds."""
    attachment: float = 0.0
    """The share of its price that it adds to the worth of any deed, for being its own."""
    jail_liking: float = 0.0
    """The share of its turns in jail on which it stays regardless; if negative, leaves."""
    borrows_up_to: float = 3
    """The houses a street for which it mortgages spare deeds; the third pays best."""
    contests: bool = True
    """Whether it fights for scarce buildings, and sits on them."""
    alertness: float = 1.0
    """The share of the moments at which it notices a card, flight or shortcut worth taking.

    In Inventors, it also sets how much of the rent to come the seat reckons with.
    """
    bargains: bool = False
    """Whether it lets a deed go to auction when no rival could bid its price."""
    effort: float = 0.0
    """The share of the edition's play-outs that it spends on a position. With none, it judges
    purchases, bids and deals in money, and not by its chance to win."""
    foresight: float = 1.0
    """The share of their full length that its play-outs last, where they stop short of the end."""
    fair_share: float = 0.0
    """The share of a partner's gain in chances that it wants for itself, if it has `effort`."""
    refinements: int = 0
    """How many times it tries to better its best deal with more deeds, if it has `effort`."""
    searches_answers: bool = False
    """Whether it also tries its other answers, such as trips, by play-outs."""


STYLES = {
    "easy": Style(
        horizon=20,
        optimism=0.6,
        set_premium=0.05,
        rivalry=0.1,
        caution=4.0,
        generosity=0.7,
        initiative=0.3,
        patience=6,
        borrows_up_to=0,
        contests=False,
        alertness=0.35,
    ),
    "normal": Style(tries_list_price=True),
    "hard": Style(
        effort=0.25,
        foresight=0.2,
        fair_share=0.3,
        initiative=2.0,
        breadth=12,
        looks_widely=True,
        tries_list_price=True,
        deals_a_turn=3,
        times_building=True,
        generosity=0.0,
        patience=3,
        margin=3,
        bargains=True,
        borrows_up_to=4,
    ),
}
STYLES["expert"] = replace(
    STYLES["hard"],
    effort=1.0,
    foresight=1.0,
    fair_share=0.5,
    refinements=2,
    searches_answers=True,
    breadth=60,
    deals_in_whole_sets=True,
    least_gain=2,
    margin=2,
)
