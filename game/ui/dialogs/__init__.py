"""Scenes over the board. A kind of decision with no prompt of its own gets `OptionsPrompt`."""

from game.engine.core.kinds import Kind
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
    Kind.ROLL: RollPrompt,
    Kind.SIDE_ROLL: SideRollPrompt,
    Kind.END: EndPrompt,
    Kind.BUY: BuyPrompt,
    Kind.AUCTION: AuctionPrompt,
    Kind.CHOOSE_SPACE: ChooseSpacePrompt,
    Kind.OFFER: OfferPrompt,
    Kind.LIFT_OR_KEEP: LiftOrKeepPrompt,
    Kind.CONTEST: ContestPrompt,
    Kind.PLACE_BUILDING: PlaceBuildingPrompt,
    Kind.DEBT: DebtPrompt,
    Kind.RESCUE: RescuePrompt,
}
