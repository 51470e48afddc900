import locale

import pytest


def pytest_configure():
    if locale.getpreferredencoding().lower() != "utf-8":
        raise pytest.UsageError("Run the tests with python build.py test, or set PYTHONUTF8=1.")
