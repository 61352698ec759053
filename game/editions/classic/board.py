"""Classic's forty spaces."""

from game.editions.classic.deeds import Railroad, Street, Utility
from game.engine.core.board import Board, CardSpace, FreeParking, Go, GoToJail, Jail, Tax

RAILROADS = (5, 15, 25, 35)

STREETS = (
    Street(1, "brown", 60, 50, (2, 10, 30, 90, 160, 250)),
    Street(3, "brown", 60, 50, (4, 20, 60, 180, 320, 450)),
    Street(6, "light-blue", 100, 50, (6, 30, 90, 270, 400, 550)),
    Street(8, "light-blue", 100, 50, (6, 30, 90, 270, 400, 550)),
    Street(9, "light-blue", 120, 50, (8, 40, 100, 300, 450, 600)),
    Street(11, "pink", 140, 100, (10, 50, 150, 450, 625, 750)),
    Street(13, "pink", 140, 100, (10, 50, 150, 450, 625, 750)),
    Street(14, "pink", 160, 100, (12, 60, 180, 500, 700, 900)),
    Street(16, "orange", 180, 100, (14, 70, 200, 550, 750, 950)),
    Street(18, "orange", 180, 100, (14, 70, 200, 550, 750, 950)),
    Street(19, "orange", 200, 100, (16, 80, 220, 600, 800, 1000)),
    Street(21, "red", 220, 150, (18, 90, 250, 700, 875, 1050)),
    Street(23, "red", 220, 150, (18, 90, 250, 700, 875, 1050)),
    Street(24, "red", 240, 150, (20, 100, 300, 750, 925, 1100)),
    Street(26, "yellow", 260, 150, (22, 110, 330, 800, 975, 1150)),
    Street(27, "yellow", 260, 150, (22, 110, 330, 800, 975, 1150)),
    Street(29, "yellow", 280, 150, (24, 120, 360, 850, 1025, 1200)),
    Street(31, "green", 300, 200, (26, 130, 390, 900, 1100, 1275)),
    Street(32, "green", 300, 200, (26, 130, 390, 900, 1100, 1275)),
    Street(34, "green", 320, 200, (28, 150, 450, 1000, 1200, 1400)),
    Street(37, "dark-blue", 350, 200, (35, 175, 500, 1100, 1300, 1500)),
    Street(39, "dark-blue", 400, 200, (50, 200, 600, 1400, 1700, 2000)),
)


def board_at(scale: int) -> Board:
    """The board with every sum multiplied."""

    def sums(*amounts: int) -> tuple[int, ...]:
        return tuple(scale * amount for amount in amounts)

    return Board(
        (
            *(
                Street(s.number, s.group, scale * s.price, scale * s.house_price, sums(*s.rents))
                for s in STREETS
            ),
            *(Railroad(n, "railroad", scale * 200, sums(25, 50, 100, 200)) for n in RAILROADS),
            *(Utility(space, "utility", scale * 150, sums(4, 10)) for space in (12, 28)),
            *(CardSpace(space, "chance") for space in (7, 22, 36)),
            *(CardSpace(space, "chest") for space in (2, 17, 33)),
            *(Tax(4, scale * 200, on_income=True), Tax(38, scale * 100)),
            *(Go(0), Jail(10), FreeParking(20), GoToJail(30)),
        )
    )


BOARD = board_at(1)
