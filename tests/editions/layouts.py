"""Layouts that differ from the printed ones, for the tests of rules, CPUs and screens."""

from dataclasses import fields, replace
from functools import cache

from game.engine.core.board import Board
from game.engine.core.layout import Layout

SUMS = {
    *("price", "house_price", "rents", "rates", "bare_rent", "hq_price", "hq_rent", "fee", "fare"),
    *("amount", "rate", "per_house", "per_hotel", "stake"),
}
"""The fields of spaces and cards that hold money."""
PERCENTS = (135, 70, 160, 85, 115, 60, 145)


@cache
def repriced(edition_class) -> Layout:
    """The printed layout with every sum changed, some up and some down, and other stamps and goals.

    Each sum is an odd multiple of the edition's smallest, so in Classic no half is whole.
    """
    printed, step = edition_class.printed, edition_class.smallest_sum

    def changed(amount, turn):
        if isinstance(amount, tuple):
            return tuple(changed(each, turn) for each in amount)
        if amount <= 0:
            return amount and -changed(-amount, turn)
        new = (amount * PERCENTS[turn % len(PERCENTS)] // 100 // step | 1) * step
        return new + 2 * step if new == amount else new

    def with_other_sums(item, turn):
        names = [field.name for field in fields(item) if field.name in SUMS]
        sums = {name: changed(getattr(item, name), turn + n) for n, name in enumerate(names)}
        return replace(item, **sums)

    def other_space(space):
        space = with_other_sums(space, space.number)
        if hasattr(space, "size"):
            return replace(space, size=space.size % 5 + 1)
        if hasattr(space, "goal"):
            return replace(space, goal=printed.board[space.goal].goal)
        return space

    # Cards of one id stay alike, since a position names them by id alone.
    decks = {
        deck: tuple(with_other_sums(card, len(card.id)) for card in cards)
        for deck, cards in printed.decks.items()
    }
    board = Board(map(other_space, printed.board))
    return Layout(board, decks, changed(printed.salary, 3), changed(printed.fine, 0))
