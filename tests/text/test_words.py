"""Words in several languages at once, with no window."""

import json
import re
import subprocess
import sys

import pytest

from game.editions import EDITIONS
from game.engine.core.moves import Goods, Offer
from game.engine.positions.opening import open_game
from game.engine.positions.position import set_up
from game.resources import data_path
from game.text import LANGUAGES
from game.text.editions import WORDS
from game.text.language import Language
from game.text.narration import Narrator
from game.text.rulebook import Rulebook
from game.text.words import EditionWords
from tests.editions.layouts import repriced

NARRATE = """
import json, sys
from game.cpu.seats import make_bot
from game.editions import EDITIONS
from game.engine.positions.opening import open_game
from game.table.table import Table
from game.text import LANGUAGES
from game.text.editions import WORDS
from game.text.language import Language
from game.text.narration import Narrator

names, logs = ["Ann", "Bo", "Cy"], {}
for key, kind in EDITIONS.items():
    edition = kind.with_options({"round_limit": 15})
    bots = [make_bot("easy") for _ in names]
    table = Table(edition, open_game(edition, names, 7).position, bots)
    narrators = [
        Narrator(WORDS[key](edition, Language(code), table.game.public()), names)
        for code in LANGUAGES
    ]
    lines = logs[key] = []
    for events in table.play_out():
        for event in events:
            remarks = [narrator.tell(event) for narrator in narrators]
            if any(remarks):
                lines.append([remark.text for remark in remarks])
windowed = [name for name in sys.modules if name.startswith(("pygame", "game.ui"))]
print(json.dumps({"logs": logs, "windowed": windowed}))
"""


def game_of(key, seed=1, **options):
    edition = EDITIONS[key].with_options(options)
    return set_up(edition, open_game(edition, ["A", "B"], seed).position).public()


def test_whole_games_are_narrated_in_three_languages_at_once_without_pygame():
    command, root = [sys.executable, "-c", NARRATE], data_path("game").parent
    told = json.loads(subprocess.check_output(command, cwd=root))
    assert told["windowed"] == []
    assert told["logs"].keys() == EDITIONS.keys()
    for lines in told["logs"].values():
        assert len(lines) > 50
        assert "win" in lines[-1][0]
        for english, russian, japanese in lines:
            assert not re.search("[\u0400-\u04ff\u3040-\u9fff]", english)
            assert re.search("[\u0400-\u04ff]", russian)
            assert re.search("[\u3040-\u9fff]", japanese)


def test_an_unknown_language_is_refused():
    with pytest.raises(ValueError, match="unknown language 'xx'"):
        Language("xx")


@pytest.mark.parametrize("code", LANGUAGES)
@pytest.mark.parametrize("key", EDITIONS)
def test_every_space_card_and_rule_has_words(key, code):
    game = game_of(key)
    words = WORDS[key](game.edition, Language(code), game)
    book = Rulebook(words, game)
    assert all(words.name(space.number) for space in game.board)
    assert all(words.deed_rows(game, space) for space in game.board.deeds)
    for deck, cards in game.edition.decks.items():
        assert all(words.card_text(deck, card.id) for card in cards)
    assert all(clause.text for topic in book.topics() for clause in book.clauses(topic))


@pytest.mark.parametrize("key", ["classic", "world"])
@pytest.mark.parametrize(
    ("rules", "shown"),
    [
        ({}, "None"),
        ({"dealt_deeds": 1}, "1"),
        ({"quick_game": True}, "2"),
        ({"short_game": True}, "3 free"),
    ],
)
def test_the_deeds_dealt_include_those_of_a_short_or_quick_game(key, rules, shown):
    edition = EDITIONS[key].with_options(rules)
    words = WORDS[key](edition, Language("en"))
    assert words.option_in_effect(edition.rules, "dealt_deeds") == shown


def test_a_hint_names_the_deeds_of_a_large_deal():
    game = game_of("classic")
    words = WORDS["classic"](game.edition, Language("en"), game)
    offer = Offer(0, 1, Goods((5, 21, 23, 25)), Goods((15, 31, 32)))
    advice = Narrator(words, ["A", "B"]).advice(offer)
    assert all(words.short_name(space) in advice for space in offer.give.deeds + offer.take.deeds)


def test_a_place_has_its_id_without_a_language():
    assert WORDS["tour"].place_id(game_of("tour"), 1) == "destination-waitomo"
    assert WORDS["passport"].place_id(game_of("passport"), 0) is None
    assert WORDS["classic"].place_id(game_of("classic"), 1) is None


def test_names_and_ids_follow_a_dealt_board():
    dealt = EDITIONS["passport"].rules_type.options()["itinerary"].choices[-1]
    seen = set()
    for seed in range(5):
        game = game_of("passport", seed, itinerary=dealt)
        words = WORDS["passport"](game.edition, Language("ru"), game)
        seen.add(place := WORDS["passport"].place_id(game, 1))
        assert words.name(1) == words.tr(place)
    assert len(seen) > 1


def test_the_usual_words_give_a_deed_and_a_rulebook():
    game = game_of("tour")
    words = EditionWords(game.edition, Language("en"))
    (row,) = words.deed_rows(game, 1)
    assert row.value == words.money(30)
    book = Rulebook(words, game)
    assert book.topics() and all(book.clauses(topic) for topic in book.topics())


@pytest.mark.parametrize("key", EDITIONS)
def test_sums_come_from_the_board_that_is_played(key):
    def sums(layout):
        edition = EDITIONS[key].with_options({}, layout)
        game = set_up(edition, open_game(edition, ["A", "B"], 1).position).public()
        words = WORDS[key](edition, Language("en"), game)
        labels = filter(None, (words.label(game, space.number) for space in game.board))
        return [*labels, *(words.deed_rows(game, space) for space in game.board.deeds)]

    printed, other = sums(None), sums(repriced(EDITIONS[key]))
    assert printed
    assert [one for one, two in zip(printed, other, strict=True) if one == two] == []
