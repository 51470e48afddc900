"""A copy of the project in another folder, with nothing built or installed."""

import shutil

from tasks.shell import ROOT


def copy_checkout(folder):
    made = shutil.ignore_patterns(
        ".venv", ".*cache", ".hypothesis", "dist", "node_modules", "__pycache__"
    )
    return shutil.copytree(ROOT, folder, ignore=made)


def copy_npm_packages(folder):
    """Without the big programs. A link would do, but on Windows not everyone may make one."""
    big = shutil.ignore_patterns(
        "@biomejs", "@esbuild", "*typescript", "axe-core", "*.wasm", ".bin"
    )
    shutil.copytree(ROOT / "node_modules", folder / "node_modules", ignore=big)
