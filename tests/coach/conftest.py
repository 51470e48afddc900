import shutil

import pytest

from yacht import tables


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The coach reads from a copy of its tables here, which a test may spoil."""
    shutil.copytree(tables.FOLDER, tmp_path, dirs_exist_ok=True)
    monkeypatch.setattr(tables, "FOLDER", tmp_path)
    tables.forget()
    yield tmp_path
    tables.forget()
