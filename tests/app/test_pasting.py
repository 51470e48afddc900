"""Links and backups, as chats and mail programs leave them."""

import json
import textwrap
from pathlib import Path
from urllib.parse import quote

import pytest

from support.app import TODAY, App, ask, refusal
from support.duels import link_of
from tasks.samples import many_games, saved_game
from yacht.app.services import backup_file as file
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.players import Player

SITE = "https://example.org/yacht/#"
LINKS = [
    "seed=3f9a01c2b7de3f9a01c2&rules=generala%3Ayacht%3D60",
    "seed=demo&rules=generala:yacht=60,served=10&beat=250",
    f"daily={TODAY}&beat=250",
    "daily=2026-12-20",
    link_of(saved_game(1), "Ana María"),
]
PAIR = saved_game(7, seats=2, players=(Player("Ana María"), Player("Zoë")), seed="two words")


def cut(text, width):
    lines = text.split("\n")
    return "\n".join(line[n : n + width] for line in lines for n in range(0, len(line) or 1, width))


def filled(text, width, **options):
    return "\n".join(textwrap.fill(line, width, **options) for line in text.split("\n"))


def quoted(text, mark="> "):
    return textwrap.indent(text, mark)


def letter(text):
    return f'Hi "Luis" {{:\n\n{text}\nAna\n-- \nSent from my phone [work], ana@example.org'


MESSAGES = [
    letter,
    lambda text: f"Look: {text} (see you)",
    lambda text: f"```\n{text}\n```",
    lambda text: f"[12:01, 25/12/2026] Ana: {text}\n[12:02, 25/12/2026] Luis: ok",
    lambda text: quoted(letter(text), "> > ").replace("\n", "\r\n"),
    lambda text: quoted(cut(letter(text), 72)),
    lambda text: cut(quoted(letter(text)), 76),
    lambda text: filled(letter(text), 76),
    lambda text: filled(letter(text), 40, break_long_words=False),
]


def pasted(text):
    return ask("duel.pasted", text=text, today=TODAY)


@pytest.mark.parametrize("link", LINKS, ids=range(len(LINKS)))
def test_a_link_is_found_in_any_message(link):
    for message in MESSAGES:
        assert pasted(message(SITE + link)) == link
    assert pasted(f"My #daily: 200 points\n<{SITE}{link}>.") == link
    assert pasted(f"https://mail.example/?url={quote(SITE + link, safe='')}&data=5") == link


@pytest.mark.parametrize("link", LINKS, ids=range(len(LINKS)))
def test_a_link_may_be_broken_at_any_column(link):
    for width in range(20, 100, 1 if len(link) < 100 else 9):
        assert pasted(cut(f"{SITE}{link}\nGreetings", width)) == link, width


def test_a_word_that_may_belong_to_the_link_is_asked_about():
    assert pasted(f"{SITE}seed=demo\nAna") == "seed=demo"
    assert refusal(pasted, cut(f"{SITE}seed={'long' * 14}", 76)) == "link_wrapped"
    assert refusal(pasted, f"{SITE}seed=demo&beat=25\n3 games today") == "link_wrapped"
    assert refusal(pasted, f"{SITE}seed=demo&rules=generala\n:yact=60") == "unknown_rules"
    assert refusal(pasted, "hola #records #dailylife") == "no_link_pasted"


def written():
    return App(*many_games(2), PAIR).do("backup.export", kept={})["text"]


def test_a_backup_is_found_in_any_message():
    text = written()
    more = [
        lambda text: letter(text.replace('"', "“", 9).replace('"', "”")),
        lambda text: cut(quoted(cut(text, 76)), 72),
        lambda text: f"{text[:300]}\n\nAna, [25.12.2026 12:01]\n{text[300:]}",
        *(lambda text, width=width: cut(text, width) for width in range(30, 80)),
    ]
    for message in MESSAGES + more:
        assert file.read(message(text).encode()) == file.read(text.encode())


@pytest.mark.parametrize("version", [1, 2, 3])
def test_so_is_one_of_an_earlier_release(version):
    text = (Path(__file__).parents[1] / f"samples/backup-{version}.json").read_text()
    for message in MESSAGES:
        assert file.read(message(text).encode()) == file.read(text.encode())


def test_a_space_that_wrapping_took_from_a_name_is_put_back():
    text = json.dumps(json.loads(written()))
    wrapped = filled(text, 10, break_long_words=False)
    assert file.read(wrapped.encode()) == file.read(text.encode())


def test_a_backup_that_a_message_has_spoilt_names_the_cause():
    text = written()
    for spoilt, code in [
        (text[:-200], "backup_cut"),
        (text.replace("},", "}… Read more,", 1), "backup_altered"),
        (text + text, "backup_several"),
        ("Did you get my backup?", "backup_foreign"),
    ]:
        with pytest.raises(Refused, match=code):
            file.read(letter(spoilt).encode())
