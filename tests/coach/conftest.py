import shutil

import pytest

from yacht import tables


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The coach reads from a copy of its tables here, which a test may spoil."""
    for name in tables.MAGIC:
        (tmp_path / "yacht13").mkdir(exist_ok=True)
        shutil.copy(tables.path(name), tmp_path / "yacht13")
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.forget()
    yield tmp_path
    tables.forget()
