"""Naming and removing a profile."""

from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import players
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.notices import Question, Refused
from yacht.app.vocabulary.steps import backup_step


def checked_name(typed: str, taken: list[str]) -> str:
    name = players.tidy(typed)
    if not name:
        raise Refused(say("notice-profile_unnamed"))
    if players.spelling(name) in map(players.spelling, taken):
        raise Refused(say("notice-profile_taken", name=name))
    return name


def confirm_removal(tx: Transaction, name: str) -> None:
    tx.ask(
        Question(
            code="removeProfile",
            title=say("profiles-remove-title", name=name),
            body=[say("profiles-remove-body")],
            yes=say("profiles-remove-yes"),
            prefersNo=True,
            offer=backup_step("backup-first", tx.device),
        )
    )
