"""The manual's links lead somewhere, and its examples run."""

import importlib.util
import json
import re
import shlex
from pathlib import Path

import pytest

from game.commands import main as command_line
from game.commands.arguments import parser
from game.resources import data_path
from game.storage.io.folders import home
from game.storage.profiles.persistence import load_profiles
from game.ui.board.maps.tiled import load_map

ROOT = Path(__file__).parents[1]
PAGES = {page: page.read_text("utf-8") for page in (ROOT / "README.md", *ROOT.glob("docs/*.md"))}
EVERY_PAGE = "\n".join(PAGES.values())


def example(page, language):
    return re.search(rf"```{language}\n(.*?)```", PAGES[ROOT / "docs" / page], re.S)[1]


def anchors(page):
    headings = re.findall(r"^#+ (.*)", PAGES[page], re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", sorted(PAGES), ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", PAGES[page]):
        name, _, anchor = link.partition("#")
        target = (page.parent / name).resolve() if name else page
        assert target.exists(), link
        assert not anchor or anchor in anchors(target), link


def test_the_readme_leads_to_every_page():
    readme = PAGES[ROOT / "README.md"]
    assert [p.name for p in ROOT.glob("docs/*.md") if f"docs/{p.name}" not in readme] == []


@pytest.mark.parametrize("module", sorted(set(re.findall(r"python -m (tools[\w.]+)", EVERY_PAGE))))
def test_the_tools_exist(module):
    assert importlib.util.find_spec(module)


@pytest.mark.parametrize(
    "line", sorted(set(re.findall(r"^grand-tour ([a-z].*)", EVERY_PAGE, re.M)))
)
def test_the_command_line_understands_the_examples(line):
    words = shlex.split(line, comments=True)
    assert parser().parse_args(words).command == words[0]


def test_the_simulation_example_runs(capsys):
    words = shlex.split(example("simulate.md", "sh"))[1:]
    assert command_line.main([*words, "--games", "2", "--jobs", "1", "--json"]) == 0
    assert json.loads(capsys.readouterr().out)["games"] == 2


def test_the_profile_example_opens():
    (home() / "profiles.json").write_text(example("profiles.md", "json"), "utf-8")
    household, complaint = load_profiles()
    assert complaint is None
    assert [person.name for person in household.people()] == ["Ann"]


def test_the_map_example_finds_london():
    names = {"load_map": load_map, "data_path": data_path}
    exec(example("maps.md", "python"), names)
    assert 900 < names["x"] < 960
    assert 277 < names["y"] < 400
