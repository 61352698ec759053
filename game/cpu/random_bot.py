"""A seat that makes any legal move, offers and rescues included."""

from game.cpu.view import View
from game.engine.core.moves import Bid, Goods, Move, Offer
from game.engine.core.rng import Rng
from game.engine.rules.auction import Auction


class RandomBot:
    def act(self, view: View) -> Move | None:
        rng, pending = view.chance(), view.pending
        # Those who need not act mostly keep quiet, or no turn would ever end.
        if view.asked() != (view.seat,) and rng.below(4):
            return None
        unlisted: list[Move] = []
        if partners := view.partners():
            partner = rng.choice(partners)
            give, take = _goods(view, view.seat, rng), _goods(view, partner, rng)
            unlisted.append(Offer(view.seat, partner, give, take))
        if isinstance(pending, Auction):
            raised = pending.least_bid + rng.below(100) * pending.bidding.step
            unlisted.append(Bid(view.seat, raised))
        moves = [*view.moves(), *(move for move in unlisted if view.refusal(move) is None)]
        return rng.choice(moves) if moves else None


def _goods(view: View, holder: int, rng: Rng) -> Goods:
    deeds = rng.shuffled(view.deeds_of(holder))[: rng.below(3)]
    cash = rng.below(2) * rng.below(view.cash(holder) // 2 + 1)
    cash -= cash % view.edition.smallest_sum
    return Goods(tuple(sorted(deeds)), cash, rng.below(view.jail_cards(holder) + 1))
