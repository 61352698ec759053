"""First Class, and the two cards that answer another player's move."""

from game.editions.passport import passports
from game.editions.passport.moves import GUEST, VETO, Allow, Play
from game.engine.core.kinds import Kind
from game.engine.core.moves import Buy, Decline
from game.ui.dialogs.yes_no import Wording, YesNoPrompt
from game.ui.editions.passport.stamps import stamp_name
from game.ui.language import tr


class FirstClassPrompt(YesNoPrompt):
    name = Kind.FIRST_CLASS

    def wording(self) -> Wording:
        buy = Buy(self.player)
        return Wording(
            tr("first-class", name=self.player_name),
            tr("first-class.left", count=passports(self.game).first_class_left()),
            tr("first-class.why", size=passports(self.game).first_class_size),
            "travel/first-class",
            (buy, tr("buy", sum=self.skin.words.money(self.presenter.option(buy).cost))),
            (Decline(self.player), tr("pass")),
        )


class VetoPrompt(YesNoPrompt):
    name = Kind.VETO
    input_delay_ticks = 30

    def wording(self) -> Wording:
        threat, state = self.decision, passports(self.game)
        mine, theirs = state.stamps[self.player][-1], state.top(threat.attacker)
        text = tr(
            "veto.threat",
            threat=threat.cause,
            name=self.seats[threat.attacker].name,
            stamp=stamp_name(self.skin, mine),
            size=state.size(mine),
            other="" if theirs is None else stamp_name(self.skin, theirs),
            other_size=0 if theirs is None else state.size(theirs),
        )
        return Wording(
            tr("veto", name=self.player_name),
            tr("veto.how"),
            text,
            "travel/veto",
            (Play(self.player, VETO), tr("veto-it")),
            (Allow(self.player), tr("allow")),
        )


class GuestPrompt(YesNoPrompt):
    name = Kind.GUEST
    input_delay_ticks = 30

    def wording(self) -> Wording:
        bill = self.decision.payment
        assert bill is not None
        fee, short = (
            self.skin.words.money(bill.amount),
            bill.amount > self.game.players[self.player].cash,
        )
        return Wording(
            tr("guest", name=self.player_name),
            tr(
                "guest.fee",
                name=self.seats[bill.creditor].name,
                sum=fee,
                space=self.skin.words.name(bill.space),
            ),
            tr("guest.short" if short else "guest.why"),
            "travel/guest",
            (Play(self.player, GUEST), tr("be-a-guest")),
            (Allow(self.player), tr("keep-the-card")),
        )
