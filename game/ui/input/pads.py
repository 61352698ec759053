"""Gamepads: SDL's controller API, and plain joysticks for the pads that it does not know."""

import contextlib
from collections.abc import Iterator
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from game.storage.settings import Settings
from game.ui.input.actions import Device
from game.ui.input.bindings import Bindings, Family

UNPLUGGED = "unplugged"
"""The last button of every pad."""

# In SDL's order. A Nintendo pad's are reported by their letters, not their places.
_BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "left-stick", "right-stick"),
    *("left-shoulder", "right-shoulder", "dpad-up", "dpad-down", "dpad-left", "dpad-right"),
)
_VENDORS: dict[str, Family] = {"5e04": "xbox", "4c05": "playstation", "7e05": "nintendo"}
_NAMES: dict[Family, tuple[str, ...]] = {
    "playstation": ("playstation", "dualshock", "dualsense", "ps3", "ps4", "ps5"),
    "nintendo": ("nintendo", "switch", "joy-con"),
}
_RELEASED = 0.64
"""Of the dead zone: a second threshold, so that a stick resting near the first does not stutter."""

Change = tuple[Device, str, bool]
"""A button has gone down (True) or come up."""


def family_of(guid: str, name: str) -> Family:
    """The family of a pad.

    Of a pad that SDL knows. Its GUID holds the USB vendor; other makes mostly copy the Xbox.
    """
    named = (f for f, words in _NAMES.items() if any(word in name.lower() for word in words))
    return _VENDORS.get(guid[8:12]) or next(named, "xbox")


@dataclass
class _Pad:
    device: Device
    joystick: pygame.joystick.JoystickType
    known_as: controller.Controller | None
    leaning: dict[str, str] = field(default_factory=dict)
    """The button that each axis holds down."""
    at_rest: dict[int, float] = field(default_factory=dict)


class Pads:
    def __init__(self, settings: Settings) -> None:
        pygame.joystick.init()
        controller.init()
        self._settings = settings
        self._pads: dict[int, _Pad] = {}
        self._models: dict[str, Bindings] = {}
        for index in range(pygame.joystick.get_count()):
            self._open(index)

    def names(self) -> list[str]:
        return [pad.joystick.get_name() for pad in self._pads.values()]

    def devices(self) -> list[Device]:
        return [pad.device for pad in self._pads.values()]

    def has(self, device: Device, button: str) -> bool:
        """Whether a pad has a button. An unknown pad may lack some of the usual buttons."""
        pad = self._pads.get(device.number) if device.kind == "pad" else None
        if pad is None or pad.known_as:
            return True
        kind, _, number = button.partition("-")
        if kind == "button":
            return int(number) < pad.joystick.get_numbuttons()
        return kind != "dpad" or pad.joystick.get_numhats() > 0

    def rumble(self, device: Device, seconds: float) -> None:
        if device.kind == "pad" and device.number in self._pads:
            with contextlib.suppress(pygame.error):
                self._pads[device.number].joystick.rumble(0.8, 0.5, round(seconds * 1000))

    def changes(self, event: pygame.Event) -> Iterator[Change]:
        pad = self._pads.get(getattr(event, "instance_id", -1))
        if event.type == pygame.JOYDEVICEADDED:
            self._open(event.device_index)
        elif pad and event.type == pygame.JOYDEVICEREMOVED:
            del self._pads[event.instance_id]
            yield pad.device, UNPLUGGED, True
        elif pad:
            # A known pad sends each press as a joystick too; that one is not counted.
            yield from (self._known_changes if pad.known_as else self._plain_changes)(pad, event)

    def _known_changes(self, pad: _Pad, event: pygame.Event) -> Iterator[Change]:
        if event.type in (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP):
            number = event.button
            button = _BUTTONS[number] if number < len(_BUTTONS) else f"button-{number}"
            yield pad.device, button, event.type == pygame.CONTROLLERBUTTONDOWN
        elif event.type == pygame.CONTROLLERAXISMOTION:
            yield from self._lean(pad, f"axis-{event.axis}", "minus", "plus", event.value / 32768)

    def _plain_changes(self, pad: _Pad, event: pygame.Event) -> Iterator[Change]:
        if event.type in (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP):
            yield pad.device, f"button-{event.button}", event.type == pygame.JOYBUTTONDOWN
        elif event.type == pygame.JOYAXISMOTION:
            # A trigger rests at one end of its axis, and SDL reports that value first.
            rest = pad.at_rest.setdefault(event.axis, event.value if event.axis > 1 else 0)
            value = 0 if abs(rest) > 0.9 and rest * event.value > 0 else event.value
            yield from self._lean(pad, f"axis-{event.axis}", "minus", "plus", value)
        elif event.type == pygame.JOYHATMOTION:
            yield from self._lean(pad, "dpad", "left", "right", event.value[0])
            yield from self._lean(pad, "dpad", "down", "up", event.value[1])

    def _lean(self, pad: _Pad, part: str, low: str, high: str, value: float) -> Iterator[Change]:
        axis, towards = f"{part}-{low}", f"{part}-{high if value > 0 else low}"
        pushed, held = self._settings.dead_zone / 100, pad.leaning.get(axis)
        if held and (abs(value) < pushed * _RELEASED or held != towards):
            yield pad.device, pad.leaning.pop(axis), False
        if abs(value) > pushed and axis not in pad.leaning:
            pad.leaning[axis] = towards
            yield pad.device, towards, True

    def _open(self, index: int) -> None:
        # The pad may be gone again by the time its arrival is heard of.
        with contextlib.suppress(pygame.error):
            joystick = pygame.joystick.Joystick(index)
            number, guid = joystick.get_instance_id(), joystick.get_guid()
            if number in self._pads:
                return
            known_as = controller.Controller(index) if controller.is_controller(index) else None
            family = family_of(guid, joystick.get_name()) if known_as else "plain"
            # With the family, since a later SDL may learn a pad and name its buttons anew.
            model = f"{family}-{guid}"
            if model not in self._models:
                self._models[model] = Bindings(family, model, self._settings.bindings)
            self._pads[number] = _Pad(
                Device("pad", number, self._models[model]), joystick, known_as
            )
