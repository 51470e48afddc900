import pytest

from support.app import App


@pytest.fixture
def app():
    return App()
