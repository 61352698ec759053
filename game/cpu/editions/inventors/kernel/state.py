"""A moment of a game, as the kernel starts from it."""

from collections.abc import Collection

from game.cpu.editions.inventors.kernel import structs
from game.cpu.editions.inventors.kernel.structs import StepKind
from game.cpu.search.bit_set import as_set
from game.editions.classic.cards import RollForRent
from game.editions.inventors.rides import OfferRide
from game.engine.core.game import Game
from game.engine.core.money import Bill
from game.engine.core.moves import Build, Gavel, Move, Reject
from game.engine.core.steps import Step
from game.engine.rules.auction import Auction
from game.engine.rules.contest import BuildingLot, PlaceBuilding, Request
from game.engine.rules.debt import Debt
from game.engine.rules.jail import Release
from game.engine.rules.movement import Advance
from game.engine.rules.purchase import OfferDeed
from game.engine.rules.trade import OpenOffer
from game.engine.rules.turn import AwaitEnd, AwaitRoll, RollAgain

_BARE_STEPS: dict[type[Step], StepKind] = {
    Release: StepKind.RELEASE,
    OfferRide: StepKind.RIDE,
    AwaitRoll: StepKind.ROLL,
    RollAgain: StepKind.ROLL_AGAIN,
    AwaitEnd: StepKind.END,
}


def settled(game: Game) -> Game:
    """The game past what the kernel does not model: an open offer, or a contest for an HQ."""
    while move := _closing_move(game):
        game = game.copy()
        game.apply(move)
    return game


def _closing_move(game: Game) -> Move | None:
    match game.pending:
        case OpenOffer(player=player):
            return Reject(player)
        case Request() | Auction(lot=BuildingLot()):
            return Gavel()
        case PlaceBuilding(player=player):
            return [move for move in game.moves(player) if isinstance(move, Build)][-1]
    return None


def start_of(game: Game, turns: int, seed: int, holdouts: Collection[int] = ()) -> structs.Start:
    """The start of play-outs of so many further turns, from a `settled` game."""
    # The dice pass on by the bottom step. Rent waits for a moment at which it can be claimed.
    steps = game.stack[:0:-1]
    waits = (isinstance(step, AwaitRoll | RollAgain | AwaitEnd) for step in steps)
    claimed = next((index for index, found in enumerate(waits) if found), len(steps))
    steps[claimed:claimed] = game.unclaimed
    array = (structs.Step * len(steps))(*map(_step, steps))
    return structs.Start(state_of(game, holdouts), array, len(steps), turns, seed)


def state_of(game: Game, holdouts: Collection[int] = ()) -> structs.State:
    decks = list(game.edition.decks)
    state = structs.State(
        seats=len(game.players),
        turn=game.turn,
        starter=game.starter,
        doubles=game.doubles,
        hqs_left=game.edition.describe_bank(game)["headquarters"],
        round=game.round,
        last_round=game.round if game.time_called else game.rules.round_limit,
        pot=game.pot,
    )
    state.owner[: len(game.board)], state.hq[: len(game.board)] = game.owner, game.level
    for seat, player in enumerate(game.players):
        state.players[seat] = structs.Player(
            player.cash,
            game.edition.salary_of(game, seat),
            player.at,
            player.jailed,
            player.jail_tries,
            player.passed_go,
            player.out,
            seat in holdouts,
            len(player.jail_cards),
            tuple(map(decks.index, player.jail_cards)),
        )
    return state


def _step(step: Step) -> structs.Step:
    seat = step.player
    match step:
        case Debt():
            return _step(step.bill)
        case Bill():
            return structs.Step(StepKind.BILL, seat, step.creditor, amount=step.amount)
        case Advance():
            return structs.Step(StepKind.ADVANCE, seat, amount=step.steps)
        case OfferDeed():
            return structs.Step(StepKind.OFFER, seat, step.space)
        case Auction():
            bidders = as_set(step.bidders)
            return structs.Step(StepKind.AUCTION, seat, step.lot.space, bidders, step.high_bid)
        case RollForRent():
            return structs.Step(StepKind.ROLL_FOR_RENT, seat, step.space, amount=step.rate)
    return structs.Step(_BARE_STEPS[type(step)], seat)
