"""The panel at the right of the stage that shows one space large."""

from pygame import Rect

from game.engine.core.parties import BANK
from game.engine.core.state import PublicState
from game.ui.board.stage import Stage
from game.ui.gfx.canvas import Canvas
from game.ui.gfx.panels import DIALOG
from game.ui.language import tr
from game.ui.widgets.deeds import draw_space_card
from game.ui.widgets.people import draw_badge, draw_portrait


def draw_close_up(canvas: Canvas, stage: Stage, game: PublicState, space: int) -> None:
    side, skin = stage.layout.side, stage.skin
    canvas.panel(side, DIALOG)
    is_deed = space in game.board.deeds
    card = Rect(side.x + 18, side.y + 18, side.width - 36, side.height - (120 if is_deed else 254))
    draw_space_card(canvas, skin, game, space, card)
    foot = Rect(card.x, card.bottom, card.width, side.bottom - card.bottom - 4)
    if not is_deed:
        canvas.paragraph(
            skin.words.about(game, space), foot.center, foot.width, 28, align="centre", most_lines=6
        )
    elif game.owner[space] == BANK:
        price = skin.words.money(game.board.deeds[space].price)
        canvas.text(tr("for-sale", sum=price), foot.center, 34, align="centre", width=foot.width)
    else:
        owner = stage.seats[game.owner[space]]
        draw_portrait(canvas, owner, (foot.x + 40, foot.centery), 72)
        draw_badge(canvas, owner, (foot.x + 68, foot.centery + 24), 28)
        key = "owned-mortgaged" if game.mortgaged[space] else "owned"
        text = tr(key, name=owner.name, rent=skin.words.rent_label(game, space))
        canvas.paragraph(text, (foot.x + 96, foot.centery), foot.width - 96, 28, most_lines=2)
