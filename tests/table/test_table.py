import pytest

from game import Bid, Decline, End, Gavel, Goods, Offer, Reject, Roll
from game.editions.classic import Classic
from game.engine.positions.position import Holding, Position
from game.table.table import OFFERS_PER_TURN, BotError, Table


class Scripted:
    def __init__(self, act):
        self.act = act


SILENT = Scripted(lambda view: None)


def table_of(*bots, turn=0):
    players = tuple(Holding(f"P{seat}", owns=(21 + 2 * seat,) * (seat < 2)) for seat in range(4))
    return Table(Classic.with_options({}), Position(players, turn=turn), [*bots, *[None] * 4][:4])


def open_auction(table):
    table.play(Roll(0, (2, 4)))
    table.play(Decline(0))


def test_seats_are_asked_clockwise_with_the_turns_player_last():
    asked = []
    listener = Scripted(lambda view: asked.append(view.seat))
    roller = Scripted(lambda view: asked.append(view.seat) or Roll(view.seat))
    assert table_of(listener, listener, roller, listener, turn=2).bot_move() == Roll(2)
    assert asked == [3, 0, 1, 2]


def test_in_an_auction_the_last_bidder_is_asked_last():
    table = table_of()
    open_auction(table)
    table.play(Bid(2, 10))
    assert table.asking_order() == [3, 0, 1, 2]


def test_a_person_is_waited_for():
    assert table_of(None, SILENT, SILENT, SILENT).bot_move() is None


def test_the_gavel_falls_when_all_keep_silent():
    table = table_of(*[SILENT] * 4)
    open_auction(table)
    next(table.play_out())
    assert table.history[-1] == Gavel()


def test_the_history_spells_out_the_dice():
    table = table_of()
    table.play(Roll(0))
    assert len(table.history[0].faces) == 2


def test_endless_counter_offers_end_in_a_rejection():
    haggler = Scripted(
        lambda view: Offer(view.seat, 1 - view.seat, take=Goods((23 - 2 * view.seat,)))
    )
    table = table_of(haggler, haggler)
    while isinstance(move := table.bot_move(), Offer):
        table.play(move)
    assert len(table.history) == 2 * OFFERS_PER_TURN
    assert isinstance(move, Reject)


def test_the_cap_on_offers_lasts_for_one_turn():
    offer = Offer(1, 0, take=Goods((21,)))
    table = table_of(None, Scripted(lambda view: offer))
    for _ in range(OFFERS_PER_TURN):
        table.play(table.bot_move())
        table.play(Reject(0))
    assert table.bot_move() is None
    table.play(Roll(0, (4, 6)))
    table.play(End(0))
    assert table.bot_move() == offer


@pytest.mark.parametrize(
    ("move", "message"),
    [
        (None, "did not answer 'roll'"),
        (End(0), "illegal move"),
        (Roll(1), "move for another"),
        (Gavel(), "move for another"),
        (Roll(0, (6, 6)), "choose its dice"),
    ],
)
def test_a_bad_move_is_an_error_and_changes_nothing(move, message):
    table = table_of(Scripted(lambda view: move))
    with pytest.raises(BotError, match=message):
        table.bot_move()
    assert table.history == []
