import re

import pytest
from playwright.sync_api import expect

import yacht
from support.pages import against, before_last_box, notice, settings, stored_games, total
from support.reference import GAMES
from tasks.samples import as_storage, saved_game
from yacht import computer, review
from yacht.app.services.skill import grades
from yacht.dice import places_of

# The page itself watches for the moment, which lasts only a second.
PRESS_EVERYTHING_AFTER_THE_COMPUTERS_ROLL = """() => {
  if (!document.querySelector("[data-seat='1'][data-rolls-left='2']")) return false;
  const prompt = document.querySelector("[data-testid=prompt]").textContent;
  for (const button of document.querySelectorAll(".die, .cell, .actions button")) button.click();
  for (const key of "rhu1") {
    dispatchEvent(new KeyboardEvent("keydown", { key, code: `Digit${key}` }));
  }
  return prompt;
}"""


def test_a_hint_says_why_and_keeps_its_aim(visitor):
    record = saved_game(0)
    table = visitor(as_storage(record), size=(320, 568)).open("#seed=demo&beat=300")
    table.roll()
    table.page.keyboard.press("h")
    table["decline"].click()
    expect(table["advice"]).to_have_count(0)
    assert not stored_games(table)[-1].coached
    table["hint"].click()
    table["confirm"].click()
    expect(table["advice"]).to_have_attribute("data-choice", "66")
    expect(table["reason"]).to_contain_text("Keep two or more alike")
    expect(table["runners-up"]).to_contain_text(re.compile(r"\d\.\d pts"))
    expect(table["aim"]).to_contain_text(str(total(record)))
    table["take-hint"].click()
    table.wait_for("[data-testid=die-2][aria-pressed=true]")
    assert table.held == (1, 2)
    table["why"].get_by_text("Why?").click()
    expect(table["why"]).to_contain_text(re.compile(r"In all\s*\+0\.9"))
    expect(table["roll"]).to_be_in_viewport(ratio=1)
    table["why"].get_by_text("Why?").click()

    table["aim"].select_option("challenge")
    expect(table["advice"]).to_contain_text("Chance of 301 or more")
    expect(table["roll"]).to_be_in_viewport(ratio=1)

    table["aim"].select_option("target")
    table["target"].fill("9999")
    table["target"].press("Enter")
    expect(notice(table, "bad_target")).to_be_visible()
    table["aim"].select_option("challenge")
    expect(table["advice"]).to_contain_text("Chance of 301 or more")

    table.reload().roll((1, 2))
    table.roll()
    table.number("challenge-meter")
    table["hint"].click()
    best = yacht.advise(yacht.Card(), table.dice, 0, target=301)[0].box
    expect(table["advice"]).to_have_attribute("data-choice", best)
    expect(table["aim"]).to_have_value("challenge")
    expect(table[f"box-0-{best}"]).to_have_class(re.compile("advised"))
    expect(table[f"box-0-{best}"]).to_be_in_viewport()


def test_the_analysis_brings_its_answer_into_view_and_keeps_the_card(visitor):
    table = visitor(size=(360, 640)).open("#analysis")
    table["field-large_straight"].fill("40")
    for face in (2, 5, 3, 3, 4):
        table[f"face-{face}"].click()
    table["analyse"].click()
    expect(table["advice"]).to_have_attribute("data-choice", "33")
    expect(table["advice"]).to_be_in_viewport(ratio=1)
    table["aim"].select_option("target")
    expect(table["ranking"]).to_contain_text("%")
    for typed, shown in (("9999", notice(table, "bad_target")), ("300", table["ranking"])):
        table["target"].fill(typed)
        table["target"].press("Enter")
        expect(shown).to_be_visible()
        expect(table["target"]).to_have_value(typed)

    table.reload()["field-ones"].fill("7")
    table["analyse"].click()
    expect(notice(table, "bad_points")).to_be_in_viewport()
    expect(table["field-ones"]).to_have_attribute("aria-invalid", "true")
    table["show-generala"].click()
    table["decline"].click()
    expect(table["field-large_straight"]).to_have_value("40")
    table["clear"].click()
    table["confirm"].click()
    expect(table["field-large_straight"]).to_have_value("")


def test_learning_mode_says_why_and_lets_the_player_think_again(visitor):
    table = visitor(settings(learning=True)).open("#seed=demo")
    table.roll()
    table["box-0-yacht"].click()
    expect(table.page.get_by_role("dialog")).to_contain_text(
        re.compile(r"throws away \d+\.\d points, on average\.\s*Use your rolls")
    )
    table.page.get_by_role("button", name="Think again").click()
    expect(table["box-0-yacht"]).to_have_attribute("data-state", "open")
    table["box-0-yacht"].click()
    table["take-better"].click()
    table.wait_for("[data-testid=die-2][aria-pressed=true]")
    table.roll()
    table["box-0-yacht"].click()
    table["confirm"].click()
    expect(table["box-0-yacht"]).to_have_attribute("data-state", "filled")
    assert stored_games(table)[0].coached


def test_the_review_is_a_board_where_a_mistake_is_tried_again(visitor):
    case, record, group = GAMES[1], saved_game(0), against("good")._replace(id="group")
    whole = saved_game(1, seed=case.seed, moves=case.moves)
    game, box = before_last_box(whole)
    table = visitor(as_storage(record, group, solo=game)).open()
    table.score(box)
    table["review"].click()
    luck, loss = table.number("luck"), table.number("loss")
    assert (luck, loss) == pytest.approx((case.luck, case.loss), abs=0.05)
    expect(table["equation"]).to_contain_text(re.compile(r"254\.6.*= 241", re.DOTALL))
    assert table.number("perfect") == review.perfect_card(case.seed).total
    assert table.number("usual-loss") == pytest.approx(review.review(record.replay()).loss, abs=0.1)
    assert table.number("chase", "target") == total(record) + 1

    decisions = review.decisions(whole.replay(), 0)
    worst = max(decisions, key=lambda made: made.cost)
    assert table.number("decision") == decisions.index(worst)
    for choice, outcome in ((worst.chosen, "wrong"), (worst.best, "right")):
        expect(table["solution"]).to_have_count(0)
        if choice.box:
            table[f"board-box-0-{choice.box}"].click()
        else:
            wanted = places_of(choice.keep, worst.position.dice)
            for place in range(5):
                die = table[f"board-die-{place}"]
                if (die.get_attribute("aria-pressed") == "true") != (place in wanted):
                    die.click()
            table["board-roll"].click()
        expect(table[outcome]).to_be_visible()
    expect(table["reason"]).to_be_visible()

    mistakes = [at for at, made in enumerate(decisions) if made.cost >= 1]
    expect(table["mark"]).to_have_count(len(mistakes))
    table["mark"].first.press("Enter")
    assert table.number("decision") == mistakes[0]
    table["reveal"].click()
    expect(table["solution"]).to_be_visible()
    table["next-mistake"].click()
    table["previous"].click()
    assert table.number("decision") == mistakes[1] - 1
    shown = table["board"].locator(".die").evaluate_all("all => all.map(d => +d.dataset.face)")
    assert tuple(shown) == decisions[mistakes[1] - 1].position.dice

    table.page.go_back()
    expect(table["result"]).to_be_visible()
    expect(table["undo"]).to_be_disabled()

    table.go(f"#review={group.id}")
    table["review-seat-1"].click()
    expect(table["equation"]).to_contain_text(f"= {total(group, 1)}")
    assert table.number("loss") == pytest.approx(review.review(group.replay(), 1).loss)
    expect(table["win-chances"]).to_contain_text("The turning point came in round")


def test_the_meter_moves_only_on_a_roll_and_can_be_hidden(visitor):
    # Graded already, since a grade that arrives from the background moves the meter too.
    record = grades.graded(min(map(saved_game, range(4)), key=total))
    table = visitor(as_storage(record)).open()
    target = total(record) + 1
    assert table.number("record-meter", "target") == target
    # One game says little, so the player is taken for a beginner.
    at_first = table.number("record-meter")
    assert 0.3 < at_first < 0.7 < 0.95 < yacht.probability(yacht.Card(), target)
    table.roll()
    chance = table.number("record-meter")
    assert chance != at_first
    table.score("ones")
    assert table.reload().number("record-meter") == chance

    for beat, words in [(5, "in your hands"), (1575, "out of reach"), (900, "under 0.1%")]:
        table.go(f"#seed=demo{beat}&beat={beat}")
        table.wait_for(f"[data-testid=challenge-meter][data-target='{beat + 1}']")
        table.roll()
        expect(table["challenge-meter"]).to_contain_text(words)
    table.from_menu("settings")
    table["setting-meter"].click()
    expect(table["challenge-meter"]).to_have_count(0)


@pytest.mark.parametrize("fault", ["missing", "damaged"])
def test_without_its_table_the_game_plays_and_the_coach_says_why(visitor, host, fault):
    host.faults["tables/"] = fault
    table = visitor(as_storage(saved_game(0))).open()
    table.roll()
    table["hint"].click()
    expect(notice(table, f"table_{fault}")).to_be_visible()
    table.score()
    assert not stored_games(table)[-1].coached
    host.faults.clear()
    table.roll()
    table["hint"].click()
    table["confirm"].click()
    expect(table["advice"]).to_be_visible()


def test_the_computer_plays_visibly_untouched_and_through_a_reload(visitor):
    table = visitor().open()
    table.start("", "bot:perfect")
    table.roll()
    table["box-0-chance"].click()
    prompt = table.page.wait_for_function(PRESS_EVERYTHING_AFTER_THE_COMPUTERS_ROLL)
    assert prompt.json_value() == "Perfect bot is working out the odds…"
    table.reload().wait_for("[data-round='2'][data-seat='0']")
    (game,) = [game.replay() for game in stored_games(table) if game.moves]
    for before, move, _ in game.steps[3:]:
        assert move == computer.choose(before, "perfect")
    expect(table["undo"]).to_be_disabled()


def test_skipping_the_computers_turns_to_the_end(visitor):
    steps = against("good").replay().steps
    late = next(number for number, step in enumerate(steps) if step.before.round == 10)
    table = visitor(as_storage(group=against("good", steps=late)) | settings(mode="group")).open()
    for _ in range(3):
        table.wait_for("[data-testid=game][data-seat='0']")
        table.play_turns(1)
        table["skip"].click()
    expect(table["result"]).to_contain_text("win")


def test_the_help_prints_a_playbook_on_one_page(visitor):
    script = "window.print = () => {}"
    table = visitor(script=script, size=(360, 640), locale="de").open("#seed=demo&rules=yatzy")
    table.go("#rules")
    book = table["playbook-yatzy"]
    expect(book.locator("li")).to_have_count(len(yacht.playbook("yatzy").lessons))
    book.get_by_role("button").click()
    assert table.page.pdf(format="Letter").count(b"/Type /Page\n") == 1
    assert table.page.pdf().count(b"/Type /Page\n") > 1
