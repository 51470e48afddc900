"""The run's page. Its operations take the address: `run`, or `run=SEED` with `rules` and `beat`."""

from yacht import puzzles
from yacht.app.services.practice import runs
from yacht.app.services.practice.drill import (
    Answer,
    Drill,
    Pip,
    PuzzlePage,
    Score,
    answer_to,
    puzzle,
)
from yacht.app.services.practice.runs import RIGHT, WRONG, Run, Runs
from yacht.app.storage import codec, links
from yacht.app.storage.settings import last_setup
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary import steps
from yacht.app.vocabulary.messages import joined, say
from yacht.app.vocabulary.names import rules_name
from yacht.app.vocabulary.notices import Refused
from yacht.app.vocabulary.protocol import BoxId, RulesId
from yacht.game import Position
from yacht.puzzles import LIVES, key_of, position_of
from yacht.rules import MAIN, Rules, find


def page(tx: Transaction, fragment: str) -> PuzzlePage:
    """The bare address opens the player's own run, or a new one if that ended on an earlier day."""
    stored = runs.load(tx)
    beat = links.number(fragment, "beat", range(1000), say("notice-bad_score")) or 0
    run, is_bare = _addressed(tx, stored, fragment), not links.fields(fragment).get("run")
    if not run or (is_bare and _is_over(run) and run.day != tx.today):
        run = _begin(tx, stored, find(last_setup(tx.settings)["rules"]))
    others = runs.bests(other for other in stored.by_id.values() if other.id != run.id)
    best = others[run.rules].score if run.rules in others else 0
    return {
        "drill": None if _is_over(run) else _drill(run, best, beat),
        "ending": _ending(run, best, beat) if _is_over(run) else None,
        "note": joined([say("run-about"), say("practice-near-enough")], " "),
    }


def begin(tx: Transaction, rules: RulesId) -> None:
    """Open the player's run under way on these rules, or else a new one."""
    stored = runs.load(tx)
    run = stored.by_id.get(stored.current or "")
    if not run or _is_over(run) or run.rules != find(rules).base:
        _begin(tx, stored, find(rules))
    tx.go_to("run")
    tx.refresh()


def answer(tx: Transaction, fragment: str, key: str, move: BoxId | list[int]) -> None:
    """`move` is a box, or the places of the dice to hold. Only a first answer counts."""
    stored = runs.load(tx)
    run = _addressed(tx, stored, fragment)
    if run and not run.shown and (position := _upcoming(run)) and key_of(position) == key:
        played, is_right = answer_to(position, move)
        marks = run.marks + (RIGHT if is_right else WRONG)
        answered = run._replace(day=tx.today, marks=marks, shown=(position, played))
        runs.store(tx, stored.with_run(answered))


def go_on(tx: Transaction, fragment: str, key: str) -> None:
    """From this position, once it has its answer."""
    stored = runs.load(tx)
    run = _addressed(tx, stored, fragment)
    if run and run.shown and key_of(run.shown[0]) == key:
        runs.store(tx, stored.with_run(run._replace(day=tx.today, shown=None)))


def _addressed(tx: Transaction, stored: Runs, fragment: str) -> Run | None:
    given = links.fields(fragment)
    if not (seed := given.get("run")):
        return stored.by_id.get(stored.current or "")
    if not codec.is_seed(seed):
        raise Refused(say("notice-bad_seed", most=codec.MAX_SEED))
    new = Run(find(links.unpunctuated(given.get("rules", MAIN.id))).base, seed, tx.today)
    return stored.by_id.get(new.id, new)


def _begin(tx: Transaction, stored: Runs, rules: Rules) -> Run:
    run = Run(rules.base, tx.new_id, tx.today)
    runs.store(tx, stored.with_run(run)._replace(current=run.id))
    return run


def _upcoming(run: Run) -> Position | None:
    keys = puzzles.run(run.rules, run.seed)[len(run.marks) :]
    return position_of(keys[0]) if keys and run.lives else None


def _is_over(run: Run) -> bool:
    return not run.shown and not _upcoming(run)


def _drill(run: Run, best: int, beat: int) -> Drill:
    at, answer_ = len(run.marks), None
    if run.shown:
        position, move = run.shown
        at, answer_ = at - 1, Answer(move, run.marks[-1] == RIGHT)
    else:
        position = position_of(puzzles.run(run.rules, run.seed)[at])
    remarks = [say("run-lives", lives=run.lives)]
    if beat or best:
        remarks.append(say("run-to-beat", right=beat) if beat else say("run-best", right=best))
    pips: list[Pip] = ["wrong" if lost < LIVES - run.lives else "later" for lost in range(LIVES)]
    return {
        **puzzle(position, answer_, is_last=not _upcoming(run)),
        "at": at,
        "title": say("run-score", right=run.score),
        "pips": pips,
        "remark": joined(remarks, " "),
    }


def _ending(run: Run, best: int, beat: int) -> Score:
    news = [say("run-best", right=best)] if best else []
    if run.score > best:
        news = [say("run-new-best")]
    if beat:
        beaten, to_beat = say("run-beaten", right=beat), say("run-to-beat", right=beat)
        news.append(beaten if run.score > beat else to_beat)
    dare = say("run-dare", game=rules_name(run.rules), right=run.score)
    return {
        "right": run.score,
        "title": say("run-score", right=run.score),
        "news": joined(news, " "),
        "steps": [
            steps.run("another-run", say("run-another"), "run.begin", rules=run.rules.id),
            steps.share_step(say("run-share"), dare, f"#{run.fragment}&beat={run.score}"),
        ],
    }
