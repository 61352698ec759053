"""Who sits where in each game of a series, so that neither a seat nor a neighbour favours anyone.

With n players, counting from the first game:

- each n games seat every player once in every seat;
- each n(n-1) games seat every player equally often after every other;
- each n! games go through every order once.
"""

_SQUARES = {
    2: "01 10",
    3: "012 120 201",
    4: "0123 1032 2301 3210",
    5: "01234 14302 23140 30421 42013",
    6: "012345 105432 253014 340251 431520 524103",
    7: "0123456 1352064 2546301 3265140 4031625 5604213 6410532",
    8: "01234567 10472653 24051376 37506241 42160735 56327014 65743102 73615420",
    9: "012345678 158460327 286157043 341726805 465283710 507631482 630874251 724018536 873502164",
}
"""The first n orders. Each square is the addition table of a finite field, in which 1, 2, 3…
stand for the powers of a generator. Rotating those players is then a multiplication, and n(n-1)
games put every pair of players in every pair of seats once. No field has six elements: that square
is the one that keeps neighbours most even."""


def seat_order(players: int, number: int) -> list[int]:
    """The players of game `number`, from 0, in turn order. They take it in turns to start."""
    number, starter = divmod(number, players)
    order = list(range(players))
    for fixed in range(1, players - 1):
        number, step = divmod(number, players - fixed)
        order = [p if p < fixed else fixed + (p - fixed + step) % (players - fixed) for p in order]
    return [order[int(role)] for role in _SQUARES[players].split()[order.index(starter)]]
