"""Words for railroads and utilities, which several editions have."""

from game.editions.classic.deeds import Railroad, Service, Utility
from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.text.words import DeedRow, EditionWords, Figures


class ServiceWords(EditionWords):
    def rent_label(self, game: PublicState, space: int) -> str:
        deed = self.board.deeds[space]
        if isinstance(deed, Utility):
            return self.tr("times", factor=self.figure(deed.rate(game)))
        return super().rent_label(game, space)

    def service_rows(self, game: PublicState, deed: Service) -> list[DeedRow]:
        """A railroad's or a utility's rate, by how many the owner holds."""
        earning = game.owner[deed.number] != BANK and not game.mortgaged[deed.number]
        return [
            DeedRow(
                self.say(f"deed-{deed.kind}", count=held),
                self.tr("times-roll", factor=self.figure(rate))
                if isinstance(deed, Utility)
                else self.money(rate),
                current=earning and rate == deed.rate(game),
            )
            for held, rate in enumerate(deed.rates, 1)
        ]

    def figures(self, game: PublicState) -> Figures:
        found, money = super().figures(game), self.money
        for space in self.board:
            match space:
                case Railroad(rates=rates):
                    found |= {"one_line": money(rates[0]), "all_lines": money(rates[-1])}
                case Utility(rates=rates):
                    found |= {"one_utility": money(rates[0]), "both_utilities": money(rates[-1])}
        return found
