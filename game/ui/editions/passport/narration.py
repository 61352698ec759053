"""Here & Now's own events, as sentences."""

from game.editions.passport import events as ev
from game.engine.core.events import Event
from game.engine.core.parties import BANK, NOBODY
from game.text.messages import tr
from game.ui.board.narration import Narrator, Remark
from game.ui.editions.passport.stamps import stamp_name
from game.ui.skin import Skin


def tell(skin: Skin, narrator: Narrator, event: Event) -> Remark | None:
    say, who = narrator.say, narrator.party
    match event:
        case ev.StampMoved():
            stamp = stamp_name(skin, event.stamp)
            if event.giver == BANK:
                return say("stamp-got", event.taker, stamp=stamp)
            key = "stamp-lost" if event.taker == BANK else "stamp-given"
            return say(key, event.giver, stamp=stamp, other=who(event.taker), cause=event.cause)
        case ev.StampsSwapped():
            given, taken = stamp_name(skin, event.given), stamp_name(skin, event.taken)
            return say("swapped", event.player, other=who(event.target), give=given, take=taken)
        case ev.BonusEarned():
            return say("bonus", event.player, set=tr(f"set-{event.group}"))
        case ev.CardPlayed():
            card = tr(f"hand-{event.card}")
            if event.target == NOBODY:
                return say("played", event.player, card=card)
            return say("played-on", event.player, card=card, other=who(event.target))
        case ev.SwapCalled() | ev.DuelBegan():
            return say(event.kind, event.player, other=who(event.target))
        case ev.DuelEnded():
            return say("duel-tied" if event.winner == NOBODY else "duel-won", event.winner)
    return None
