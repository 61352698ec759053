"""How each kind of event is shown: a generator of beats, with sounds between them."""

from collections.abc import Iterator

from game.engine.core.events import Event
from game.ui.board.animations import cards, dealing, moving, owning
from game.ui.board.animations.simple import Animation, default_animation
from game.ui.board.stage import Stage
from game.ui.board.timeline import Beat

ANIMATIONS: dict[str, Animation] = {
    **cards.ANIMATIONS,
    **moving.ANIMATIONS,
    **owning.ANIMATIONS,
    **dealing.ANIMATIONS,
}


def animate(stage: Stage, event: Event) -> Iterator[Beat]:
    """The beats of an event: the edition's own, the shared ones, or the default."""
    shared = ANIMATIONS.get(event.kind, default_animation)
    yield from stage.animations.by_kind.get(event.kind, shared)(stage, event)
    stage.commit(event)
