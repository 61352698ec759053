import pytest
from fluent.syntax.ast import Message

from game.text import LANGUAGES
from game.text.bundle import LazyBundle
from game.text.messages import message_files, read_messages


def test_a_message_brings_those_that_it_names_and_a_broken_one_spoils_no_other():
    bundle = LazyBundle("en")
    bundle.add_source("# Note\n-game = Tour\nbroken = {\nname = Grand { -game }\nhi = { name }!\n")
    assert bundle.format_pattern(bundle.get_message("hi").value) == ("Grand Tour!", [])
    assert not bundle.has_message("broken")


@pytest.mark.parametrize("code", LANGUAGES)
def test_it_finds_all_that_reading_the_whole_file_does(code):
    for path in message_files(code):
        bundle = LazyBundle(code)
        bundle.add_source(path.read_text(encoding="utf-8"))
        for entry in read_messages(path).body:
            if isinstance(entry, Message):
                found = bundle.get_message(entry.id.name)
                assert list(found.attributes) == [each.id.name for each in entry.attributes]
