"""A game's playbook in the help: its rules in the order in which they apply, and its pars."""

from collections.abc import Callable, Mapping

from yacht import playbook, tables
from yacht.app.services.coaching.lessons import lesson_views
from yacht.app.vocabulary.messages import Message, figure, say
from yacht.app.vocabulary.names import rules_name
from yacht.coach.playbook import USE_ROLLS
from yacht.coach.playbook.book import WRITING
from yacht.dice import Dice
from yacht.rules import Rules


def messages(rules: Rules) -> dict[str, Message]:
    book, perfect = playbook(rules), figure(tables.perfect_mean(rules), 1)
    found = {
        "book.title": say("help-playbook", rules=rules_name(rules)),
        "book.worth": say("help-playbook-worth", mean=figure(book.mean, 1), perfect=perfect),
        "book.holding": say("help-playbook-holding"),
        "book.writing": say("help-playbook-writing"),
        "book.print": say("help-playbook-print"),
    }
    for lesson in lesson_views(rules):
        parts = {"name": lesson["name"], "rule": lesson["rule"], "verdict": lesson["verdict"]}
        found |= {f"{lesson['id']}.{key}": part for key, part in parts.items() if part}
    return found


def html(rules: Rules, words: Mapping[str, str], picture: Callable[[Dice], str]) -> str:
    """`words` has those `messages`, and the name of each box."""
    book, lessons = playbook(rules), {lesson["id"]: lesson for lesson in lesson_views(rules)}

    def item(id_: str) -> str:
        held, rolled = tuple(lessons[id_]["held"]), tuple(lessons[id_]["rolled"])
        dice = f"{picture(held) if held else ''}<s>{picture(rolled) if rolled else ''}</s>"
        verdict = f"<small>{words[key]}</small>" if (key := f"{id_}.verdict") in words else ""
        return (
            f'<li><b>{words[f"{id_}.name"]}</b><p class="lesson-rule">'
            f"<span>{words[f'{id_}.rule']}</span><span>{dice}</span>{verdict}</p></li>"
        )

    holding = "".join(map(item, [*(rule.id for rule in book.holds), USE_ROLLS]))
    writing = "".join(item(id_) for id_ in WRITING if id_ in lessons)
    pars = "".join(
        f"<div><dt>{words[f'{box}.name']}</dt><dd>{par}</dd></div>"
        for box, par in book.pars.items()
    )
    # Only the game's own page has a script, and shows the button.
    return (
        f'<section class="playbook" data-testid="playbook-{rules.id}">'
        f"<h3>{words['book.title']}</h3><p>{words['book.worth']}</p>"
        f'<p>{words["book.holding"]}</p><ol class="rows">{holding}</ol>'
        f'<p>{words["book.writing"]}</p><dl>{pars}</dl><ul class="rows">{writing}</ul>'
        f'<button class="button" data-prints hidden>{words["book.print"]}</button></section>'
    )
