"""Scenes over the board. Each kind of decision has the prompt that asks it."""

from game.ui.dialogs.auction import AuctionPrompt
from game.ui.dialogs.buying import BuyPrompt, LiftOrKeepPrompt
from game.ui.dialogs.choosing import ChooseSpacePrompt, PlaceBuildingPrompt
from game.ui.dialogs.contest import ContestPrompt
from game.ui.dialogs.dialog import Prompt
from game.ui.dialogs.estate.debt import DebtPrompt
from game.ui.dialogs.estate.rescue import RescuePrompt
from game.ui.dialogs.trade.offer import OfferPrompt
from game.ui.dialogs.turn import EndPrompt, RollPrompt, SideRollPrompt

PROMPTS: dict[str, type[Prompt]] = {
    "roll": RollPrompt,
    "side-roll": SideRollPrompt,
    "end": EndPrompt,
    "buy": BuyPrompt,
    "auction": AuctionPrompt,
    "choose-space": ChooseSpacePrompt,
    "offer": OfferPrompt,
    "lift-or-keep": LiftOrKeepPrompt,
    "contest": ContestPrompt,
    "place-building": PlaceBuildingPrompt,
    "debt": DebtPrompt,
    "rescue": RescuePrompt,
}
