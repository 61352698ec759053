"""The sums and counts that the rulebook and the coach quote, taken from an edition's data."""

from collections.abc import Callable
from typing import cast

from game.editions.classic import Classic, mortgages
from game.editions.classic.construction import STOCK
from game.editions.classic.deeds import Railroad, Utility
from game.editions.classic.edition import QUICK_GAME_DEEDS, SHORT_GAME_DEEDS
from game.editions.classic.shortage import SCARCE_AT
from game.editions.inventors import Inventors, headquarters
from game.editions.passport import Passport, cities
from game.editions.passport.board import Airport
from game.editions.passport.edition import CARDS_DEALT
from game.editions.tour import Tour
from game.editions.tour.board import LocalFlight, LongHaul
from game.editions.tour.state import STAMPS_TO_WIN
from game.engine.core.game import Game
from game.engine.core.state import PublicState
from game.engine.positions.position import Holding, Position
from game.engine.rules.turn import DOUBLES_TO_JAIL
from game.ui.skin import Skin

Figures = dict[str, str | int]


def figures(skin: Skin, game: Game) -> Figures:
    edition, money = skin.edition, skin.money
    found: Figures = {
        "cash": money(edition.starting_cash(Position((Holding(""),)), 0)),
        "salary": money(edition.salary),
        "fine": money(edition.fine),
        "tries": edition.jail_tries,
        "doubles": DOUBLES_TO_JAIL,
        "prize": money(edition.snake_eyes_prize),
        "pot_seed": money(edition.pot_seed),
        "opening": money(edition.bidding.opening),
        "raise": money(edition.bidding.least_raise),
    }
    if seconds := edition.auction_seconds:
        found |= {"shortest": seconds[0], "longest": seconds[-1]}
    for space in edition.board:
        match space:
            case Railroad(rates=rates):
                found |= {"one_line": money(rates[0]), "all_lines": money(rates[-1])}
            case Utility(rates=rates):
                found |= {"one_utility": money(rates[0]), "both_utilities": money(rates[-1])}
            case Airport(fare=fare):
                found["fare"] = money(fare)
            case LocalFlight(fare=fare):
                found["local"] = money(fare)
            case LongHaul(fare=fare):
                found["long_haul"] = money(fare)
    own = next(read for kind, read in _OWN.items() if isinstance(edition, kind))
    return found | own(skin, game)


def _classic(skin: Skin, game: PublicState) -> Figures:
    dearest, edition = max(game.board.deeds), cast(Classic, skin.edition)
    return {
        "dealt": SHORT_GAME_DEEDS,
        "quick_deeds": QUICK_GAME_DEEDS,
        "paid_deeds": edition.rules.dealt_deeds,
        "houses": STOCK["house"],
        "hotels": STOCK["hotel"],
        "few_houses": SCARCE_AT["house"],
        "few_hotels": SCARCE_AT["hotel"],
        "per_hotel": edition.construction.houses_per_hotel,
        "example": skin.name(dearest),
        "loan": skin.money(mortgages.loan(game, dearest)),
        "lift": skin.money(mortgages.lifting_cost(game, dearest)),
    }


def _passport(skin: Skin, _: PublicState) -> Figures:
    sizes = [cities.size_of(space) for space in cities.CITY_SPACES]
    return {
        "dealt": CARDS_DEALT,
        "full": cities.FULL_PASSPORT,
        "smallest": min(sizes),
        "largest": max(sizes),
        "first_size": cities.FIRST_CLASS_SIZE,
        "first_price": skin.money(cities.FIRST_CLASS_PRICE),
    }


def _inventors(skin: Skin, _: PublicState) -> Figures:
    edition = cast(Inventors, skin.edition)
    return {
        "cash": skin.money(edition.cash_for(woman=True)),
        "mans_cash": skin.money(edition.cash_for(woman=False)),
        "salary": skin.money(edition.salary_for(woman=True)),
        "mans_salary": skin.money(edition.salary_for(woman=False)),
        "headquarters": headquarters.STOCK,
    }


_OWN: dict[type, Callable[[Skin, Game], Figures]] = {
    Classic: _classic,
    Passport: _passport,
    Tour: lambda *_: {"stamps": STAMPS_TO_WIN},
    Inventors: _inventors,
}
