"""Putting a game on the table: by a link, from the new-game form, or as it was left."""

from contextlib import suppress

from yacht.app.services import early, seating
from yacht.app.services.duels import following
from yacht.app.services.forms import new_game as form
from yacht.app.services.forms.house_rules import rules_of
from yacht.app.services.naming import game_name
from yacht.app.storage import codec, links, policy, settings
from yacht.app.storage.saved import Saved
from yacht.app.storage.settings import Setup
from yacht.app.storage.transaction import TABLE, Transaction
from yacht.app.vocabulary import players
from yacht.app.vocabulary.messages import say
from yacht.app.vocabulary.notices import Question
from yacht.app.vocabulary.protocol import Bookmark
from yacht.app.vocabulary.steps import NextStep, run
from yacht.errors import Refusal
from yacht.rules import find


def open(tx: Transaction, fragment: str, bookmark: Bookmark | None, received: list[str]) -> None:
    """A link that cannot be used gives a notice, and leaves the table as it was.

    `received` are the duel links that were opened since the last call, in any tab.
    """
    early.replay_all(tx)
    following.receive(tx, [other for other in received if other != fragment])
    marked = _marked(tx, bookmark)
    if fragment:
        try:
            link = links.read(fragment, tx.today)
            return following.open_link(tx, link, marked, is_new=fragment in received)
        except Refusal as refusal:
            tx.report(refusal)
        if tx.context["shown"]:
            return None
    return seating.switch_to(tx, marked or seating.usual_game(tx))


def follow(tx: Transaction) -> None:
    """Catch up with other tabs, with an import or a deletion, and with the clock."""
    saved = tx.shown
    is_gone = saved.status == "abandoned" or not (saved.is_blank or tx.game(saved.id))
    tx.to_show = seating.usual_game(tx) if is_gone else seating.caught_up(tx, saved)


def start_from_form(tx: Transaction, draft: form.Draft, defaults: list[str]) -> None:
    """`defaults` are the seats' default names, as the form showed them."""
    rules = rules_of(find(draft["rules"]), draft["house"].get(draft["rules"], {}))
    start(tx, form.setup_of(draft, rules.id, defaults))
    house = [each.id for each in (*settings.house_rules(tx.settings), rules)]
    tx.remember(
        names=[players.tidy(name or "") for name in draft["names"]],
        houseRules=[each.id for each in settings.house_rules({"houseRules": house})],
        bots=[level for level in draft["levels"]["computer"] if level],
    )


def start(tx: Transaction, setup: Setup) -> None:
    fresh = _with_playable_bots(seating.new_game(tx, setup))
    _replace(tx, fresh)
    tx.go_to(TABLE)
    seated = [player.as_json() for player in fresh.players]
    if fresh.seats == 1 and setup["mode"] != "pad":
        # The others stay, for the next game of several.
        seated += settings.last_setup(tx.settings)["players"][1:]
    tx.remember(
        mode=policy.mode(fresh), slot=policy.slot(fresh), rules=fresh.rules.id, players=seated
    )


def rematch(tx: Transaction) -> None:
    """The same players and rules, on new dice."""
    ended = tx.shown
    seated = [player.as_json() for player in ended.players]
    start(tx, {"mode": policy.mode(ended) or "solo", "rules": ended.rules.id, "players": seated})


def play_learning(tx: Transaction) -> None:
    """Take the ending's offer: another game, in the learning mode."""
    rematch(tx)
    tx.remember(learning=True)
    tx.notify(say("notice-learning_begun"), is_news=True)


def resume(tx: Transaction, id: str) -> None:
    """Turn to any stored game, which ends no other."""
    saved = seating.stored_game(tx, id)
    if saved.is_waiting:
        # An import may have brought a game on its dice, which the duel then joins.
        rival = saved.rivals[-1] if saved.rivals else None
        link = links.Link(saved.seed, saved.rules, rival=rival, series=saved.series)
        saved = seating.linked_game(tx, link)
    if saved.status == "playing" and (mode := policy.mode(saved)):
        tx.point(mode, saved)
        tx.remember(mode=mode)
    elif saved.status == "abandoned" and saved.origin == "real":
        saved = saved._replace(status="playing")
    seating.switch_to(tx, saved)
    tx.go_to(TABLE)


def play_again(tx: Transaction, id: str) -> None:
    """A solo game on the dice of an ended one. They are known now, so it does not count."""
    ended = seating.stored_game(tx, id)
    if not policy.has_review(ended):
        raise Refusal("still_playing", "only an ended game's dice can be played again")
    fresh = seating.new_linked_game(tx, links.Link(ended.seed, ended.rules))
    seating.switch_to(tx, seating.caught_up(tx, fresh._replace(beat=ended.beat)))
    tx.go_to(TABLE)


def leave(tx: Transaction) -> None:
    if (saved := tx.shown).status == "finished":
        tx.to_show = seating.close(tx, saved)


def under_way(tx: Transaction) -> list[NextStep]:
    """The games to go back to, newest first."""
    others = [saved for saved in reversed(tx.in_progress()) if saved.id != tx.shown.id]
    return [
        run(f"resume-{policy.kind(saved)}", game_name(saved), "games.resume", id=saved.id)
        for saved in others
    ]


def _marked(tx: Transaction, bookmark: Bookmark | None) -> Saved | None:
    if not bookmark:
        return None
    if saved := tx.game(bookmark["id"]):
        return saved if saved.status != "abandoned" and seating.is_sound(saved) else None
    with suppress(Refusal):
        return seating.caught_up(tx, codec.read(bookmark.get("game", "")).checked())
    return None


def _with_playable_bots(fresh: Saved) -> Saved:
    """The perfect bot needs a coach. Without one, the next best takes its seat."""
    if fresh.rules.has_coach:
        return fresh
    seated = [p._replace(computer="good") if p.computer == "perfect" else p for p in fresh.players]
    return fresh._replace(players=tuple(seated))


def _replace(tx: Transaction, fresh: Saved) -> None:
    old = tx.in_slot(policy.slot(fresh))
    if old and not old.moves:
        tx.drop(old.id)
    elif old and policy.replaces(fresh, old):
        tx.ask(
            Question(
                code="abandon",
                title=say("games-abandon-title"),
                body=[say("games-abandon-body", game=game_name(old))],
                yes=say("games-abandon-yes"),
                no=say("games-abandon-no"),
            )
        )
        tx.save(old._replace(status="abandoned", held=()))
    seating.switch_to(tx, fresh)
