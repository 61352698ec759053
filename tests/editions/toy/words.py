"""The toy edition's words: its score is a count, not a sum of money."""

from game.text.words import EditionWords


class GoldRushWords(EditionWords):
    def score(self, score):
        return self.figure(score)
