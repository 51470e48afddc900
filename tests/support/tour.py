"""One set of rules taken through the whole app, with the checks that hold for any rules."""

from support.app import PAIR, SOLO, App, ask
from support.backups import export, restore
from support.duels import send
from yacht import advise, pad
from yacht.app.storage import codec
from yacht.app.vocabulary.names import rules_name
from yacht.rules import find

QUERY = {"kind": "", "rules": "", "order": "", "pages": 1}


def tour(id_):
    """Returns every view that was shown on the way, by a name."""
    rules, app, views = find(id_), App(), {}
    _solo(app, rules, views)
    _duel(app, rules, views)
    _against_computers(app, rules, views)
    _on_the_pad(app, rules, views)
    app.later = {"grading.advance": {}}
    app.idle()

    views["records"] = app.do("records.page", rules=rules.id)
    views["history"] = app.do("history.page", fragment="history", query=QUERY)
    views["analysis"] = app.do("analysis.page", stored={})
    views["progress"] = app.do("progress.page")
    views["practice"] = app.do("practice.page")
    views["sheet"] = rows = app.do("backup.sheet")["rows"]
    assert all(rules_name(rules.base) in row for row in rows[1:])
    assert len(rows) == 1 + sum(codec.read(text).seats for text in app.games.values())
    restore(other := App(), export(app))
    assert _played(other.games) == _played(app.games)
    return views


def _played(games):
    read = map(codec.read, games.values())
    return {saved.id: (saved.rules, saved.players, saved.moves, saved.rivals) for saved in read}


def _solo(app, rules, views):
    views["table"] = app.start(SOLO, rules.id)
    assert [*app.view["layout"]["upper"], *app.view["layout"]["lower"]] == list(rules.boxes)
    views["boxes"] = [ask("table.explain", rules=rules.id, row=box) for box in rules.lower]
    app.press("roll")
    if rules.has_coach:
        views["hint"] = app.do("hints.hint", confirmed=True)
        views["aims"] = app.do("hints.aims_on_offer")
        best = advise(codec.read(app.text).position.card, app.view["dice"], 2)[0]
        assert views["hint"]["best"]["expected"] == best.expected
    views["stakes"] = [app.do("goals.stakes"), app.do("daily.waiting")]
    app.finish()
    views["ending"] = [app.view, app.do("goals.news"), app.do("goals.grade")]
    assert codec.read(app.text).rules == rules
    address = f"={app.view['id']}"
    views["game"] = app.do("history.page", fragment="history" + address, query=QUERY)
    if rules.has_coach:
        views["rounds"] = app.do("review.page", fragment="review" + address)
        views["review"] = app.do("review.page", fragment="review" + address)
        views["chances"] = app.do("review.chances", fragment="review" + address)


def _duel(app, rules, views):
    friend = App()
    friend.open(send(app, "Ana"))
    views["invitation"] = friend.changes["notices"]
    assert friend.view["layout"]["rules"] == rules.id
    # Unlike the sender, whose own game would add no rival.
    friend.press("roll")
    friend.press("roll")
    friend.finish()
    app.open(send(friend, "Luis"))
    assert app.view["rival"]["total"] == friend.view["seats"][0]["total"]
    views["comparison"] = app.do("duel.compare", id=app.view["id"])


def _against_computers(app, rules, views):
    bots = [{"name": "", "computer": level} for level in ("easy", "perfect")]
    app.start([*SOLO, *bots], rules.id)
    while not app.view["result"]:
        if app.view["computer"]:
            app.press("computer", skip=True)
            assert app.notices == []
        else:
            app.turn()
    views["group"] = app.view


def _on_the_pad(app, rules, views):
    app.start(PAIR[:1], rules.id, mode="pad")
    for box in ["yacht", *(box for box in rules.boxes if box != "yacht")]:
        views["offers"] = app.do("pad.offers", seat=0, box=box)
        card = codec.read(app.shown).position.card
        app.do("pad.write", box=box, points=max(pad.points_for(card, box)))
    assert app.view["result"]
    assert app.view["seats"][0]["cells"]["yacht"]["points"] == rules.fixed_points["yacht"]
    views["pad"] = app.view
