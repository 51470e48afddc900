"""A copy of the project in another folder, with nothing built or installed."""

import shutil

from tasks.shell import ROOT


def copy_checkout(folder):
    made = shutil.ignore_patterns(
        ".venv", ".*cache", ".hypothesis", "dist", "node_modules", "__pycache__"
    )
    return shutil.copytree(ROOT, folder, ignore=made)
