"""How each kind of event is shown: a generator of beats, with sounds between them."""

from collections.abc import Iterator

from game.engine.core.events import Event
from game.ui.board.animations import cards, dealing, moving, owning
from game.ui.board.animations.simple import Show
from game.ui.board.stage import Stage
from game.ui.board.timeline import Beat

SHOWS: dict[str, Show] = {**cards.SHOWS, **moving.SHOWS, **owning.SHOWS, **dealing.SHOWS}


def show(stage: Stage, event: Event) -> Iterator[Beat]:
    yield from (stage.animations.shows.get(event.kind) or SHOWS[event.kind])(stage, event)
    stage.commit(event)
