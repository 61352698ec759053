from game import Bid, Decline, Roll, Sell
from game.cpu.seats import make_bot
from game.editions.world import World
from game.engine.positions.position import Holding, Position
from game.engine.rules.auction import Auction
from game.table.live import PACES, LiveTable
from game.table.table import Table
from game.table.take_back import take_back


def test_a_stream_of_small_raises_does_not_keep_a_cpu_out_of_a_timed_auction():
    start = Position((Holding("A", at=35), Holding("B")))
    table = Table(World.with_options({}), start, [None, make_bot("normal", None)])
    live, game = LiveTable(table, PACES["normal"]), table.game
    live.play(Roll(0, (1, 3)))
    live.play(Decline(0))
    while isinstance(auction := game.pending, Auction):
        if live.ticks % (live.pace.answer - 5) == 0 and auction.high_bid < 1_000_000:
            live.play(Bid(0, auction.least_bid))
        live.tick(display_busy=False)
    assert game.owner[39] == 1


def secret_timer(table, ticks):
    """Of the auction that A starts by declining, and the clock afterwards."""
    live = LiveTable(table, PACES["normal"])
    live.ticks = ticks
    live.play(Decline(0))
    for _ in range(100):
        live.tick(display_busy=False)
    return live.secret_ticks_left(), live.ticks


def test_taking_a_move_back_does_not_show_the_secret_timer():
    table = Table(World.with_options({}), Position((Holding("A"), Holding("B"))), [None, None])
    table.play(Roll(0, (1, 2)))
    timers, ticks = set(), 0
    for _ in range(8):
        timer, ticks = secret_timer(table, ticks)
        timers.add(timer)
        table = take_back(table)
    assert len(timers) > 4


def test_a_debtor_with_one_house_is_not_asked_whether_to_sell_or_clear_it():
    start = Position((Holding("A", cash=1_900_000, owns=(1, 3), buildings={3: 1}), Holding("B")))
    table = Table(World.with_options({"debt_trades": False}), start, [None, None])
    table.play(Roll(0, (1, 3)))
    assert LiveTable(table, PACES["normal"]).forced_move() == Sell(0, 3)
