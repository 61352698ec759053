"""Habits by which a person might beat a CPU at Classic, as bots on the public API."""

from tools.cpu.classic_habits.blocking import Blocker, RailroadBaron
from tools.cpu.classic_habits.haggling import Drainer, Haggler, PriceReader

CLASSIC_HABITS = {
    "blocker": Blocker(),
    "price-reader": PriceReader(),
    "railroad-baron": RailroadBaron(),
    "haggler": Haggler(),
    "drainer": Drainer(),
}
