"""Duels: both friends see one result, rivals come and go, and a rematch keeps the score."""

import re
from random import Random

import pytest

from support.app import TODAY, App, refusal
from support.duels import fragment, link_of, played, send, total
from support.texts import ids_in, worded
from tasks.samples import saved_game
from yacht import review
from yacht.app.services.duels import rivals
from yacht.app.storage import codec, links
from yacht.rules import RULE_SETS

SITE = "https://some-user-name.github.io/yacht/#"
ANAS = saved_game(1)
DUEL = link_of(ANAS)
DAYS_SEED = f"daily-{TODAY}"
HOUSE = ["generala:yacht=60,double_yacht=120", "yatzy:upper_bonus=100"]


def stored(app):
    return codec.read(app.text)


def names(app):
    return [rival.name for rival in stored(app).rivals]


def remarks(app):
    return worded(app.view["result"]["remarks"])


def winner(app):
    return app.view["result"]["remarks"][0]["id"].removeprefix("duel-won-")


def compare(app):
    return app.do("duel.compare", id=app.view["id"])


def take(app, hook, within=None, confirmed=False):
    """Press the step with this hook, in the ending or among those given."""
    step = next(s for s in within or app.view["result"]["steps"] if s and s["hook"] == hook)
    app.do(step["op"], confirmed, **step["args"])


def finish_badly(app):
    while not app.view["result"]:
        cells = app.press("roll")["seats"][0]["cells"]
        open_boxes = [box for box in cells if cells[box]["state"] == "open"]
        app.press("score", box=min(open_boxes, key=lambda box: cells[box]["points"]))


@pytest.mark.parametrize("rules", [*RULE_SETS, HOUSE[1]])
def test_a_duel_there_and_back(rules):
    anas = played("dice", 1, rules)
    ana, luis = App(anas), App()
    link = fragment(ana.do("duel.share", id=anas.id, name="María José"))
    assert re.fullmatch(rf"[A-Za-z0-9=&%-]+&beat={total(anas)}", link)

    view = luis.open(link)
    assert (view["rival"]["label"]["text"], view["rival"]["total"]) == ("María José", 0)
    boxes = [step for step in anas.replay().steps if isinstance(step.move, str)]
    for number, step in enumerate(boxes):
        cells = luis.press("roll")["rival"]["cells"]
        assert sum(cell["state"] == "filled" for cell in cells.values()) == number
        luis.turn()
        assert luis.view["rival"]["total"] == step.after.cards[0].total
        assert not luis.view["canUndo"]

    view = ana.open(send(luis, "Luis"))
    assert (view["id"], view["rival"]["total"]) == (anas.id, total(stored(luis)))
    assert ({winner(ana), winner(luis)}, len(ana.games)) == ({"rival", "player"}, 1)
    assert (winner(ana) == "player") == (total(anas) > total(stored(luis)))
    ours, theirs = compare(ana), compare(luis)
    assert [c["figures"] for c in ours["ranking"]] == [c["figures"] for c in theirs["ranking"]]
    assert len(ours["headings"]) == (4 if anas.rules.has_coach else 2)


def test_a_link_fits_in_a_short_message():
    assert len(SITE + link_of(ANAS, "María José")) < 300


@pytest.mark.parametrize("rules", HOUSE)
def test_a_friend_is_told_what_house_rules_differ_once(app, rules):
    link = link_of(played("dice", 1, rules))
    assert app.open(link)["layout"]["rules"] == rules
    (told,) = worded([notice["message"] for notice in app.changes["notices"]])
    assert all(points in told for points in re.findall(r"\d+", rules.partition(":")[2]))
    app.reload(link)
    assert (app.notices, app.stored["version"]) == ([], 3)


def test_the_comparison():
    weaker = played(ANAS.seed, 1)
    app = App(weaker)
    app.open(DUEL)
    shown = compare(app)
    assert worded([c["name"] for c in shown["ranking"]]) == ["1. Ana", "2. You"]
    result = review.review(ANAS.replay())
    figures = [total(ANAS), round(result.luck), -round(result.loss)]
    assert [figure["number"] for figure in shown["ranking"][0]["figures"]] == figures


def test_a_rival_joins_a_game_in_progress_and_shows_no_more_than_has_been_played(app):
    app.open(f"seed={ANAS.seed}")
    app.turn(3)
    cells = app.open(DUEL)["rival"]["cells"].values()
    assert (app.view["round"], sum(cell["state"] == "filled" for cell in cells)) == (4, 3)
    assert [contender["figures"] for contender in compare(app)["ranking"]] == [[]]


def played_twice(fragment_of_dice):
    """A bad first game, and a better one on the same dice, which is on the table."""
    app = App()
    app.open(fragment_of_dice)
    finish_badly(app)
    first = stored(app)
    app.do("games.play_again", id=first.id)
    app.finish()
    assert total(stored(app)) > total(first)
    return app, first


@pytest.mark.parametrize("dice", ["", "seed=demo", "daily"])
def test_only_the_first_game_on_its_dice_is_sent_as_a_duel(dice):
    ana, first = played_twice(dice)
    shared = ana.do("duel.share", id=ana.view["id"], name="Ana")
    assert links.read(fragment(shared), TODAY) == links.Link(first.seed)
    assert "share-repeated" in ids_in(shared["heading"])
    assert shared["instead"]["args"]["id"] == first.id

    luis = App()
    luis.open(fragment(ana.do("duel.share", id=first.id, name=None)))
    luis.press("roll")
    luis.press("roll")
    luis.finish()
    assert ana.open(send(luis, "Luis"))["id"] == first.id
    assert (winner(ana), winner(luis)) == ("rival", "player")


@pytest.mark.parametrize("dice", ["seed=demo", "daily"])
def test_deleting_the_first_game_does_not_make_the_second_a_duel(dice):
    app, first = played_twice(dice)
    app.do("history.delete", True, id=first.id)
    shared = app.do("duel.share", id=app.view["id"], name=None)
    assert (links.read(fragment(shared), TODAY).rival, shared["instead"]) == (None, None)
    app.open(link_of(played(first.seed, 1)))
    assert "duel-not-first" in ids_in(compare(app))


def test_nor_is_a_new_try_at_a_deleted_daily_game_or_at_abandoned_dice():
    daily = saved_game(1, seed=DAYS_SEED, origin="daily", began=f"{TODAY}T08:00:00+01:00")
    abandoned = saved_game(2, steps=9, status="abandoned")
    app = App(daily, abandoned)
    app.do("history.delete", True, id=daily.id)
    for dice in ("daily", f"seed={abandoned.seed}"):
        app.open(dice)
        app.finish()
        assert links.read(send(app), TODAY).rival is None


def test_sending_a_game_ends_its_undo(app):
    app.open()
    app.finish()
    assert app.view["canUndo"]
    send(app)
    assert (app.view["canUndo"], app.statuses) == (False, ["closed"])


def test_only_a_finished_game_of_one_can_be_sent():
    for game in (saved_game(1, steps=5), saved_game(2, seats=2)):
        assert refusal(App(game).do, "duel.share", id=game.id, name=None) == "not_sendable"


def test_a_game_is_one_rival_under_its_newest_name(app):
    for name, known_as in [("", ""), ("Ana", "Ana"), ("", "Ana"), ("Anita", "Anita")]:
        app.open(link_of(ANAS, name))
        assert names(app) == [known_as]
    # Going back to an older link is not news from the friend.
    app.reload(DUEL)
    assert names(app) == ["Anita"]


def test_the_players_own_link_adds_no_rival_under_any_name():
    app, first = played_twice("seed=demo")
    own = [link_of(game, "Ana") for game in (first, stored(app))]
    assert app.do("duel.share", id=first.id, name=" Ana ")["name"] == "Ana"
    assert [(app.open(link)["rival"], app.notices) for link in own] == [(None, [])] * 2
    app.do("duel.share", id=first.id, name="Anita")
    assert [(app.open(link)["rival"], app.notices) for link in own] == [(None, ["own_game"])] * 2


def test_a_friends_link_shows_and_answers_that_friend():
    app = App(ANAS)
    luis, eva = link_of(played(ANAS.seed, 1), "Luis"), link_of(played(ANAS.seed, 2), "Eva")
    for link, name in [(luis, "Luis"), (eva, "Eva"), (luis, "Luis")]:
        assert app.open(link)["rival"]["label"]["text"] == name
        closing = app.do("duel.share", id=ANAS.id, name=None)["closing"]
        assert closing["args"]["name"] == name
    assert app.reload(eva)["rival"]["label"]["text"] == "Eva"
    take(app, "show-rival", [contender["show"] for contender in compare(app)["ranking"]])
    assert (app.view["rival"]["label"]["text"], app.view["rivals"]) == ("Luis", 2)


def test_friends_gather_on_the_daily_and_namesakes_are_told_apart(app):
    for number, name in enumerate(["Ana", "ana", "", "<b>Eva</b>"]):
        app.open(link_of(played(DAYS_SEED, number), name))
    assert (app.open("daily")["rivals"], app.view["kind"]) == (4, "daily")
    app.finish()
    ranking = compare(app)["ranking"]
    totals = [contender["figures"][0]["number"] for contender in ranking]
    assert (len(totals), totals) == (5, sorted(totals, reverse=True))
    shown = {name.casefold()[3:] for name in worded([contender["name"] for contender in ranking])}
    assert shown == {"you", "ana 1", "ana 2", "mystery player", "<b>eva</b>"}
    assert len(app.lines) == 1


def test_a_removed_rival_stays_away_after_a_reload_and_reopens_no_undo(app):
    app.open(DUEL)
    app.finish()
    removals = [contender["remove"] for contender in compare(app)["ranking"]]
    take(app, "remove-rival", removals)
    assert (app.question["code"], names(app)) == ("remove_rival", ["Ana"])
    take(app, "remove-rival", removals, confirmed=True)
    assert (app.view["rival"], app.view["canUndo"]) == (None, False)
    assert app.reload(DUEL)["rival"] is None
    assert app.open(DUEL)["rival"]["label"]["text"] == "Ana"


def test_a_duel_that_is_not_begun_is_listed_outlasts_erasing_and_can_be_deleted(app):
    app.open(DUEL)
    waiting = app.view["id"]
    other = app.another_tab()
    other.open()
    assert [step["args"]["id"] for step in other.do("games.under_way")] == [waiting]
    other.do("history.erase", True)
    assert list(app.games) == [waiting]
    other.do("history.delete", True, id=waiting)
    app.do("games.follow")
    assert (app.do("games.under_way"), app.view["rival"]) == ([], None)


def test_no_link_of_a_burst_is_lost_without_a_word(app):
    count = codec.MAX_RIVALS + 3
    burst = [link_of(played("burst", n), f"{n}" + "🎲" * 18) for n in range(count)]
    other_dice = [link_of(played(seed, 1)) for seed in ("one", "two")]
    app.do("games.open", fragment="", bookmark=None, received=[*other_dice, *burst])
    assert sorted(len(codec.read(text).rivals) for text in app.games.values()) == [1, 1, 30]
    assert app.notices == ["too_many_rivals"] * 3
    # The page takes a notice away at the next link, unless it has a remedy.
    assert all(notice["remedy"] for notice in app.changes["notices"])
    app.open(burst[0])
    app.finish()
    assert len(stored(app).rivals) == codec.MAX_RIVALS


def test_rivals_that_two_tabs_stored_apart_are_gathered(app):
    apart = App()
    apart.start()
    apart.open(link_of(played(ANAS.seed, 1), "Luis"))
    app.open(DUEL)
    app.games |= apart.games
    assert len(app.games) == 2
    assert (app.open(DUEL)["rivals"], len(app.games), names(app)[-1]) == (2, 1, "Ana")


def test_a_rival_that_another_tab_overwrote_is_recovered():
    app, links_ = App(ANAS), [link_of(played(ANAS.seed, n), f"F{n}") for n in range(2)]
    app.open(links_[0])
    others_copy = dict(app.games)
    app.open(links_[1])
    app.games |= others_copy
    for changed in ([ANAS.id], []):
        app.do("duel.recover", fragments=[*links_, DUEL, "seed=cut&moves=r"])
        assert (list(app.changes["save"]), app.notices, names(app)) == (changed, [], ["F0", "F1"])


@pytest.fixture
def friends():
    """Ana has sent a game, and Luis has lost to it."""
    ana, luis = App(ANAS), App()
    luis.open(fragment(ana.do("duel.share", id=ANAS.id, name="Ana")))
    finish_badly(luis)
    return ana, luis


def test_a_rematch_is_a_duel_with_one_running_score(friends):
    ana, luis = friends
    solo = luis.another_tab()
    solo.start()
    solo.turn()
    # He does not even send the first result.
    take(luis, "rematch")
    assert (luis.question, stored(solo).status) == (None, "playing")
    assert worded([luis.view["duelLine"]]) == ["Rematch with Ana. Ana leads 1–0 in duels."]
    luis.finish()
    assert luis.view["result"]["steps"][0]["hook"] == "share"
    assert remarks(luis)[0] == "Now send your game to Ana, who gets the same dice."

    ana.open(send(luis, "Luis"))
    assert worded([ana.view["duelLine"]]) == ["Rematch with Luis. You lead 1–0 in duels."]
    finish_badly(ana)
    luis.open(send(ana, "Anita"))
    assert remarks(ana)[1] == remarks(luis)[1] == "You are level at 1–1 in duels."

    take(ana, "rematch")
    ana.finish()
    luis.open(send(ana))
    finish_badly(luis)
    ana.open(send(luis))
    assert remarks(ana)[1] == "You lead 2–1 in duels."
    assert remarks(luis)[1] == "Anita leads 2–1 in duels."
    assert [line for line in luis.lines if "drawn" in line and "closed" in line] == []


def test_friends_who_both_ask_for_the_rematch_get_the_same_dice_once(friends):
    ana, luis = friends
    ana.open(send(luis, "Luis"))
    for app in friends:
        ended = app.view["id"]
        take(app, "rematch")
        app.turn()
        app.do("duel.rematch", id=ended)
        assert (len(app.games), app.view["round"]) == (2, 2)
    assert stored(ana).seed == stored(luis).seed != ANAS.seed


def test_someone_else_who_opens_a_rematch_has_no_running_score(friends):
    _, luis = friends
    take(luis, "rematch")
    luis.finish()
    eva = App(played(ANAS.seed, 5))
    eva.open(send(luis, "Luis"))
    assert eva.view["duelLine"]["id"] == "duel-invitation"
    finish_badly(eva)
    luis.open(send(eva, "Eva"))
    assert len(remarks(eva)) == len(remarks(luis)) == 1


@pytest.mark.parametrize("seed", range(3))
def test_whatever_two_friends_do_they_see_one_result_and_one_score(seed):
    chooser, apps = Random(seed), [App(), App()]
    # Otherwise both would count the same ids and seeds.
    apps[1] = apps[0].another_tab()
    apps[1].games, apps[1].settings, apps[1].slots = {}, {}, {}
    for app in apps:
        app.open("seed=start")
    for _ in range(24):
        app, friend = chooser.sample(apps, 2)
        if not app.view["result"]:
            game = played(codec.read(app.shown).seed, chooser.randrange(10**6))
            for move in game.replay().moves:
                app.press("score", box=move) if isinstance(move, str) else app.press("roll")
        friend.open(send(app, chooser.choice(["", "Ana", "Luis", None])))
        if app.view["rival"] and chooser.random() < 0.7:
            take(app, "rematch")
        elif chooser.random() < 0.3:
            app.do("games.play_again", id=app.view["id"])
    ours, theirs = (
        {
            (game.seed, game.moves, rival.moves): rivals.running_score(game, rival)
            for game in map(codec.read, app.games.values())
            for rival in game.rivals
            if game.is_complete
        }
        for app in apps
    )
    # Each friend has one game on any dice as a rival, and it is the one that met theirs.
    met = {dice: (own, rival, score) for (dice, own, rival), score in ours.items()}
    assert len(met) == len(ours)
    both = [(key, score) for key, score in theirs.items() if key[0] in met]
    assert len(both) >= 2
    for (dice, own, rival), (won, lost) in both:
        assert met[dice] == (rival, own, (lost, won))
