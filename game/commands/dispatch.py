"""Runs the command that was asked for. Only those that open a window import pygame."""

import argparse
import multiprocessing
import os
from collections.abc import Sequence

from game.commands import referee
from game.commands.arguments import parser
from game.commands.console import UnreadError, ensure_output, say
from game.commands.interrupts import loading
from game.commands.simulate.games import Plan
from game.commands.status import BAD_INPUT, UNREAD, UsageError
from game.editions import EDITIONS
from game.ui import HUMAN

_USUAL_SEATS = (HUMAN, "normal", "normal", "normal")


def run(argv: Sequence[str] | None) -> int:
    ensure_output()
    multiprocessing.freeze_support()
    try:
        return _run(parser().parse_args(argv))
    except UsageError as error:
        say(str(error))
        return BAD_INPUT
    except UnreadError:
        return UNREAD


def _simulate(given: argparse.Namespace) -> int:
    with loading():
        from game.commands.simulate import command

    plan = Plan(
        given.edition, dict(given.rule), given.seats, given.games, given.seed, given.records
    )
    return command.run(plan, given.jobs or os.cpu_count() or 1, given.json)


def _run(given: argparse.Namespace) -> int:
    if given.command == "referee":
        return referee.run(given.file)
    if given.command == "simulate":
        return _simulate(given)
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    with loading():
        from game.commands import play, selfcheck

    if given.command == "selfcheck":
        return selfcheck.run(given.size, given.screenshots, given.json, given.lang)
    if given.command == "replay":
        return play.replay(given.record, given.speed, given.lang)
    if given.command != "play":
        return play.title()
    if given.save is None:
        edition, seats = given.edition or next(iter(EDITIONS)), given.seats or _USUAL_SEATS
        return play.play(edition, seats, given.seed, dict(given.rule), given.speed, given.lang)
    if given.edition or given.seats or given.rule or given.seed is not None:
        raise UsageError("a save has its own --edition, --seats, --seed and --rule")
    return play.resume(given.save, given.speed, given.lang)
