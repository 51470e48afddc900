"""The help: Markdown from `locales/`, with the engine's points and odds, as plain HTML."""

import json
import re
from collections.abc import Iterator, Mapping
from html import escape
from pathlib import Path
from string import Template

from yacht import tables
from yacht.app.vocabulary import names
from yacht.app.vocabulary.messages import Message, chance, figure, percent, say
from yacht.computer.usual import chance_of_making
from yacht.dice import DICE, FACES, Dice
from yacht.rules import MAX_PLAYERS, ROLLS, RULE_SETS, YACHT, Rules

from . import catalogues, help_playbook, tools
from .catalogues import LOCALES, SOURCE
from .shell import Failure, run, sources

HERE = Path(__file__).parent
PARTS = ("help/start.md", "help/game.md", "help/questions.md")
BLANK = re.compile(r"\{(\w+)\}")
# The places of each face's pips, on a grid of three by three.
PIPS = ("4", "26", "246", "0268", "02468", "023568")


def path(language: str) -> str:
    return f"help/{language}/index.html"


def page(language: str, styles: list[str], report_to: str) -> str:
    """`report_to` is the address for faults, if the build has one."""
    words = _worded(_messages(), language)
    start, *games, questions = _html(
        [
            _filled(language, "help/start.md", words),
            *(_game(language, rules, words) for rules in RULE_SETS.values()),
            _filled(language, "help/questions.md", words),
        ]
    )
    if report_to:
        link = f'class="button" data-testid="report" href="{escape(report_to)}"'
        questions += f"<a {link}>{words['report']}</a>"
    article = [
        f'<section class="sheet steps">{start}</section>',
        *(
            f'<details class="sheet" name="game" data-rules="{id_}">'
            f"<summary><h2>{words[f'{id_}.name']}</h2></summary>{game}</details>"
            for id_, game in zip(RULE_SETS, games, strict=True)
        ),
        f'<section class="sheet questions">{questions}</section>',
    ]
    others = [code for code in catalogues.languages() if code != language]
    return Template((HERE / "help.html").read_text(encoding="utf-8")).substitute(
        words,
        language=language,
        article="".join(article),
        styles="".join(f'<link rel="stylesheet" href="../../{style}">' for style in styles),
        other_languages="".join(
            f'<a href="../../{path(code)}" lang="{code}">{escape(catalogues.name(code))}</a>'
            for code in others
        ),
    )


def faults(locales: Path = LOCALES) -> Iterator[str]:
    """Each language has every file, with the same blanks. A variant has only those that differ."""
    wanted = {*PARTS, *(f"rules/{id_}.md" for id_ in RULE_SETS)}
    for folder in sorted(path for path in locales.glob("[!.]*") if path.is_dir()):
        language, base = folder.name, locales / catalogues.base_of(folder.name)
        own = {file.relative_to(folder).as_posix() for file in sources("**/*.md", within=folder)}
        yield from (f"{language}: {name} is never used" for name in sorted(own - wanted))
        if folder == base:
            yield from (f"{language} lacks {name}" for name in sorted(wanted - own))
        for name in sorted(own & wanted):
            text, original = _text(folder / name), _text(locales / SOURCE / name)
            if differing := set(BLANK.findall(text)) ^ set(BLANK.findall(original)):
                yield f"{language}: {name} differs from {SOURCE} in {sorted(differing)}"
            if folder != base and text == _text(base / name):
                yield f"{language}: {name} does not differ from {base.name}"
            elif base.name != SOURCE and text == original:
                yield f"{language}: {name} is still in English"


def _messages() -> dict[str, Message]:
    messages = {
        "title": say("page-help"),
        "description": say("help-description"),
        "play": say("help-play"),
        "report": say("help-report"),
        "box": say("help-box"),
        "in_a_turn": say("help-in-a-turn"),
        "rolls": figure(ROLLS),
        "players": figure(MAX_PLAYERS),
        "one_roll": figure(len(FACES) ** (DICE - 1)),
    }
    for id_, rules in RULE_SETS.items():
        messages |= {f"{id_}.{key}": message for key, message in _of_rules(rules).items()}
    return messages


def _of_rules(rules: Rules) -> dict[str, Message]:
    perfect = tables.facts("perfect_play", rules)
    messages = {
        "name": names.rules_name(rules),
        "summary": names.rules_summary(rules),
        "five": names.box_name(rules, YACHT),
        "upper_goal": figure(rules.upper_goal),
        "upper_bonus": figure(rules.upper_bonus),
        "yacht_bonus": figure(rules.yacht_bonus),
        "served_extra": figure(rules.served_extra),
        "highest": figure(rules.highest_total),
        "lowest": figure(rules.lowest_total),
        "one_turn": figure(1 / chance_of_making(rules, YACHT)),
        "mean": figure(perfect["mean"], 1),
        "bonus_share": percent(perfect["upperBonus"]),
        "yacht_share": percent(perfect["yacht"]),
        **help_playbook.messages(rules),
        **{box: figure(points) for box, points in rules.fixed_points.items()},
    }
    for box, dice in rules.examples.items():
        messages[f"{box}.name"] = names.box_name(rules, box)
        messages[f"{box}.meaning"] = names.box_meaning(rules, box)
        messages[f"{box}.example"] = say("help-example", points=rules.points(dice, box))
        if box in rules.lower and 0 in rules.possible_points(box):
            messages[f"{box}.chance"] = chance(chance_of_making(rules, box))
    return messages


def _game(language: str, rules: Rules, every: Mapping[str, str]) -> str:
    words = {key.removeprefix(f"{rules.id}."): text for key, text in every.items()}
    boxes = "".join(
        f"<li><b>{words[f'{box}.name']}</b>"
        f"<span>{_dice(dice)} <small>{words[f'{box}.example']}</small></span>"
        f"<p>{words[f'{box}.meaning']}</p></li>"
        for box, dice in rules.examples.items()
    )
    chances = "".join(
        f'<tr><th scope="row">{words[f"{box}.name"]}</th><td>{words[f"{box}.chance"]}</td></tr>'
        for box in rules.lower
        if f"{box}.chance" in words
    )
    head = f'<tr><th scope="col">{words["box"]}</th><th scope="col">{words["in_a_turn"]}</th></tr>'
    blocks = {
        "boxes": f'<ul class="rows box-list">{boxes}</ul>',
        "chances": f'<table class="data"><thead>{head}</thead><tbody>{chances}</tbody></table>',
        "playbook": help_playbook.html(rules, words, _dice),
        "particulars": _filled(language, f"rules/{rules.id}.md", words),
    }
    return _filled(language, "help/game.md", words | blocks)


def _dice(dice: Dice) -> str:
    def picture(face: int) -> str:
        places = map(int, PIPS[face - 1])
        pips = "".join(f"M{13 + at % 3 * 11} {13 + at // 3 * 11}h.01" for at in places)
        return f'<svg class="face" data-pips="{face}" viewBox="0 0 48 48"><path d="{pips}"/></svg>'

    label, pictures = ", ".join(map(str, dice)), "".join(map(picture, dice))
    return f'<span class="faces" role="img" aria-label="{label}">{pictures}</span>'


def _filled(language: str, name: str, words: Mapping[str, str]) -> str:
    text = _text(LOCALES / language / name) or _text(LOCALES / catalogues.base_of(language) / name)
    if not text:
        raise Failure(f"The help needs locales/{language}/{name}.")
    if unknown := set(BLANK.findall(text)) - words.keys():
        raise Failure(f"locales/{language}/{name}: the build has no figure called {min(unknown)}.")
    return BLANK.sub(lambda blank: words[blank[1]], text)


def _text(file: Path) -> str:
    return catalogues.text_of(file) if file.exists() else ""


def _worded(messages: Mapping[str, Message], language: str) -> dict[str, str]:
    texts = catalogues.worded(list(messages.values()), language)
    return dict(zip(messages, map(escape, texts), strict=True))


def _html(markdown: list[str]) -> list[str]:
    html: list[str] = json.loads(
        run(tools.node(), HERE / "markdown.js", stdin=json.dumps(markdown))
    )
    return html
