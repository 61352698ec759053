"""The table's options in words."""

from game.engine.core.options import Value
from game.text.messages import tr
from game.ui.skin import Skin


def _key(option: str) -> str:
    return f"option-{option.replace('_', '-')}"


def option_label(option: str) -> str:
    return tr(_key(option))


def option_help(option: str) -> str:
    return tr(f"{_key(option)}.help")


def option_value(skin: Skin, option: str, value: Value) -> str:
    if isinstance(value, bool):
        return tr("on" if value else "off")
    return tr(
        f"{_key(option)}.value",
        value=value,
        sum=skin.money(value * skin.edition.scale) if isinstance(value, int) else "",
    )
