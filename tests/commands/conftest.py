"""A fixture for tests that send Ctrl+C."""

import signal

import pytest


@pytest.fixture
def heeding_interrupts():
    """Tests that run in the background would ignore Ctrl+C, and so would what they start."""
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, usual)
