"""Classic's board and decks, with inventions, ride shares and HQs in their places."""

from game.editions.classic import board as classic_board
from game.editions.classic import cards as classic_cards
from game.editions.classic.cards import NextRailroad, Repairs
from game.editions.classic.deeds import Railroad, Street, Utility
from game.editions.inventors.inventions import Invention, RolledUtility
from game.editions.inventors.rides import NextRideShare, RideShare
from game.engine.core.board import Board, Space
from game.engine.rules.cards import Card

SIDE_LENGTH = 10
REPAIRS_PER_HQ = {"chance": 50, "chest": 80}


def _space_for(space: Space) -> Space:
    match space:
        case Street():
            side, price = space.number // SIDE_LENGTH + 1, space.price
            return Invention(
                space.number,
                space.group,
                price,
                bare_rent=price // 2,
                hq_price=100 * side,
                hq_rent=price + 80 * side,
            )
        case Utility():
            return RolledUtility(space.number, space.group, space.price, space.rates)
        case Railroad():
            return RideShare(space.number)
    return space


def _card_for(card: Card, deck: str) -> Card:
    match card:
        case NextRailroad():
            return NextRideShare(card.id)
        case Repairs():
            # An HQ is level 1, as one house is.
            return Repairs(card.id, per_house=REPAIRS_PER_HQ[deck], per_hotel=0)
    return card


BOARD = Board(map(_space_for, classic_board.BOARD))
DECKS = {
    deck: tuple(_card_for(card, deck) for card in cards)
    for deck, cards in classic_cards.DECKS.items()
}
