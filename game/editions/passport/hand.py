"""The Here & Now deck, and playing its cards on one's own turn."""

from collections.abc import Iterable
from dataclasses import dataclass

from game.editions.passport.board import price_of
from game.editions.passport.events import CardKept
from game.editions.passport.moves import AIMED_CARDS, BUYOUT, EXPIRED, GUEST, JET, SWAP, VETO, Play
from game.editions.passport.reactions import Threat, aim_refusal, discard
from game.editions.passport.state import passports
from game.engine.core.game import Game
from game.engine.core.parties import NOBODY
from game.engine.core.refusals import Refusal
from game.engine.core.steps import Action
from game.engine.rules import claims
from game.engine.rules.cards import Card
from game.engine.rules.movement import jump
from game.engine.rules.turn import AwaitRoll, own_turn_refusal


@dataclass(frozen=True)
class HandCard(Card):
    kept = True

    def play(self, game: Game, player: int, deck: str) -> None:
        game.change(CardKept(player, self.id))


_COPIES = {SWAP: 3, BUYOUT: 2, EXPIRED: 2, JET: 2, GUEST: 2, VETO: 3}

HERE_AND_NOW = tuple(HandCard(card) for card, copies in _COPIES.items() for _ in range(copies))


class Playing(Action[Play]):
    def candidates(self, game: Game, player: int) -> Iterable[Play]:
        if player != game.turn:
            return
        for card in dict.fromkeys(passports(game).hands[player]):
            if card in AIMED_CARDS:
                yield from (Play(player, card, target) for target in game.others(player))
            elif card == JET:
                yield from (Play(player, card, space=space) for space in game.board.deeds)

    def refusal(self, game: Game, move: Play) -> Refusal | None:
        if move.card not in passports(game).hands[move.player]:
            return Refusal.CARD_NOT_HELD
        if move.card in (GUEST, VETO):
            return Refusal.NOT_NOW
        if refusal := own_turn_refusal(game, move.player):
            return refusal
        if move.card == JET:
            return _jet_refusal(game, move)
        return aim_refusal(game, move.player, move.target, move.card)

    def quote(self, game: Game, move: Play) -> int:
        buys = move.card == BUYOUT and game.plays(move.target)
        top = passports(game).top(move.target) if buys else None
        return 0 if top is None else price_of(game.board, top)

    def apply(self, game: Game, move: Play) -> None:
        if move.card == JET:
            game.stack.pop()  # The roll that it replaces.
            claims.lapse(game, move.player)
            discard(game, move.player, JET, NOBODY)
            jump(game, move.player, move.space, JET)
        else:
            discard(game, move.player, move.card, move.target)
            game.push(Threat(move.target, move.player, move.card))


def _jet_refusal(game: Game, move: Play) -> Refusal | None:
    if game.players[move.player].jailed:
        return Refusal.IN_JAIL
    if not isinstance(game.pending, AwaitRoll) or game.doubles:
        return Refusal.ALREADY_ROLLED
    return None if move.space in game.board.deeds else Refusal.OUT_OF_REACH
