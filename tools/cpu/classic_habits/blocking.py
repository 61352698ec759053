"""Habits that keep every colour from the rivals."""

from collections.abc import Iterator

from game import BANK, Mortgage, Move, Offer, View
from tools.cpu.classic_habits.player import (
    BROWN,
    COLOURS,
    LIGHT_BLUE,
    RAILROADS,
    Deeds,
    PlainPlayer,
    colours_of,
    house_price,
    offer_of,
    offers_made,
    price,
    share,
    spare_deeds,
)


class Blocker(PlainPlayer):
    """Gets one deed of every colour, never sells it, and then buys one set."""

    first_deed = 2.2
    """The most that it pays for its first deed of a colour, in list prices."""

    def limit(self, view: View, space: int) -> float:
        members = view.board.set_of(space)
        is_first = members in COLOURS and not share(view, view.seat, members)
        return self.first_deed if is_first else super().limit(view, space)

    def most(self, view: View, deeds: Deeds) -> float:
        """The most that it pays a rival for deeds of one set."""
        me, scale, members = view.seat, view.edition.scale, view.board.set_of(deeds[0])
        if members not in COLOURS or view.level(members[-1]):
            return 0
        funds = view.cash(me) + price(view, spare_deeds(view, members)) // 2
        if not share(view, me, members):
            return min(self.first_deed * price(view, deeds[:1]), funds - 50 * scale)
        own = [colour for colour in colours_of(view, me) if colour != BROWN]
        if members == BROWN or any(view.level(colour[0]) < 3 for colour in own):
            return 0
        if view.sets_won(me, deeds):
            most = funds - 3 * house_price(members) * scale
        elif share(view, BANK, members):
            return 0
        else:
            most = min(price(view, deeds) * (2 + view.round // 20), funds - 600 * scale)
        if own in ([], [LIGHT_BLUE]):
            return most
        return min(most, 2 * price(view, deeds), view.cash(me) - 500 * scale)

    def dealings(self, view: View) -> Iterator[Move]:
        """Opens at the list price, and doubles it while it gets no counter-offer that it likes."""
        me, unit, chance = view.seat, 10 * view.edition.scale, view.chance()
        wanted = [
            (rival, deeds if share(view, me, members) else deeds[:1])
            for members in (*COLOURS, RAILROADS)
            for rival in view.partners()
            if (deeds := share(view, rival, members)) not in ((), members) and not view.debt()
        ]
        wanted = chance.shuffled(wanted)
        wanted.sort(key=lambda each: bool(share(view, me, view.board.set_of(each[1][0]))))
        for rival, deeds in wanted:
            if (most := self.most(view, deeds)) >= price(view, deeds):
                tries = sum(offer.take.deeds == deeds for offer in offers_made(view))
                cash = int(min(most, price(view, deeds) * 2**tries)) // unit * unit
                if cash > view.cash(me):
                    spare = spare_deeds(view, view.board.set_of(deeds[0]) + RAILROADS)
                    yield from (Mortgage(me, space) for space in spare)
                yield offer_of(view, rival, (), deeds, cash)

    def likes(self, view: View, offer: Offer) -> bool:
        deeds = tuple(offer.give.deeds)
        return bool(deeds) and not offer.take.deeds and offer.take.cash <= self.most(view, deeds)


class RailroadBaron(Blocker):
    """Blocks every colour, and buys up the railroads, which rule a board without houses."""

    def most(self, view: View, deeds: Deeds) -> float:
        if not set(deeds) <= set(RAILROADS):
            return super().most(view, deeds)
        worth = price(view, deeds) * (1.2 + 0.45 * len(share(view, view.seat, RAILROADS)))
        return min(worth, view.cash(view.seat) - 100 * view.edition.scale)
