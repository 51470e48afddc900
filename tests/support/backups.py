"""Saving and importing a backup, as the page does."""

from base64 import b64encode

from support.app import ask
from support.texts import worded


def export(app, kept=None):
    return app.do("backup.export", kept=kept or {})["text"]


def unpack(content):
    return ask("importing.unpack", size=len(content), content=b64encode(content).decode())


def checked(content):
    return ask("importing.check", games=unpack(content)["games"])


def restore(app, text):
    """Returns what became of each game."""
    games = checked(text.encode())
    _, offered, documents = unpack(text.encode()).values()
    app.language = app.do("importing.take_extras", offered=offered, documents=documents)
    fates = games["refused"] + app.do("importing.take_games", games=games["sound"])
    app.do("importing.report", fates=fates)
    return fates


def told(app):
    return worded([notice["message"] for notice in app.changes["notices"]], "en")
