"""What a developer's machine may lack. Its tests then say so, unless YACHT_REQUIRED names it."""

import os

import pytest

from tasks import tools


def program(name):
    if path := os.environ.get(f"YACHT_{name.upper()}"):
        return path
    if tools.is_required(name):
        pytest.fail(f"{name} is required here, and could be neither found nor installed.")
    return pytest.skip(f"{name} was LEFT OUT: it could be neither found nor installed.")
