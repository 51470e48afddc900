import re

import pytest
from playwright.sync_api import expect

import yacht
from support.pages import against, before_last_box, notice, settings, stored_games, total
from support.reference import GAMES
from tasks.samples import as_storage, saved_game
from yacht import computer, review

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


def test_a_hint_warns_once_marks_the_dice_and_says_why(visitor):
    table = visitor().open("#seed=demo")
    table.roll()
    table.page.keyboard.press("h")
    table["decline"].click()
    expect(table["advice"]).to_have_count(0)
    assert not stored_games(table)[0].coached
    table["hint"].click()
    table["confirm"].click()
    expect(table["advice"]).to_have_attribute("data-choice", "66")
    expect(table["advice"]).to_contain_text(re.compile(r"most often ends in \w+ \(\d+%\)"))
    expect(table["runners-up"]).to_contain_text(re.compile(r"−\d\.\d"))
    expect(table.page.locator(".die.advised")).to_have_count(2)
    expect(table["die-1"]).to_have_accessible_name("Die 2: 6, advised")
    assert stored_games(table)[0].coached

    table.roll((1, 2))
    expect(table["advice"]).to_have_count(0)
    table.roll()
    table["hint"].click()
    best = yacht.advise(yacht.Card(), table.dice, 0)[0].box
    expect(table["advice"]).to_have_attribute("data-choice", best)
    expect(table[f"box-0-{best}"]).to_have_class(re.compile("advised"))


def test_a_bad_target_does_not_lock_the_hint(visitor):
    table = visitor(as_storage(solo=saved_game(1, steps=1, coached=True))).open()
    table["hint"].click()
    table["aim"].select_option("target")
    table["target"].fill("9999")
    table["target"].press("Enter")
    expect(notice(table, "bad_target")).to_be_visible()
    table["close-hint"].click()
    table["hint"].click()
    table["hint"].click()
    expect(table["aim"]).to_have_value("mean")
    expect(table["notice"]).to_have_count(0)


def test_learning_mode_lets_the_player_think_again(visitor):
    table = visitor().open("#seed=demo")
    table["settings"].click()
    expect(table["setting-learning"]).not_to_be_checked()
    table["setting-learning"].click()
    table["confirm"].click()
    table.roll()
    table["box-0-yacht"].click()
    table.page.get_by_role("button", name="Think again").click()
    expect(table["box-0-yacht"]).to_have_attribute("data-state", "open")
    table.roll((1, 2))
    table["box-0-yacht"].click()
    table["confirm"].click()
    expect(table["box-0-yacht"]).to_have_attribute("data-state", "filled")
    assert stored_games(table)[0].coached


def test_the_review_and_its_puzzles(visitor):
    case, record = GAMES[1], saved_game(0)
    whole = saved_game(1, seed=case.seed, moves=case.moves)
    game, box = before_last_box(whole)
    table = visitor(as_storage(record, solo=game)).open()
    table.score(box)
    table["review"].click()
    luck, loss = table.number("luck"), table.number("loss")
    assert (luck, loss) == pytest.approx((case.luck, case.loss), abs=0.05)
    expect(table["equation"]).to_contain_text(re.compile(r"254\.6.*= 241", re.DOTALL))
    assert table.number("perfect") == review.perfect_card(case.seed).total
    assert table.number("chase", "target") == total(record) + 1

    decisions = review.decisions(whole.replay(), 0)
    expect(table.page.locator(".decision")).to_have_count(len(decisions))
    worst, puzzle = max(decisions, key=lambda made: made.cost), table["puzzle"].first
    expect(table["solution"]).to_have_count(0)
    for choice, verdict in ((worst.chosen, "Not the best"), (worst.best, "That’s it")):
        for die in puzzle.locator(".die[aria-pressed=true]").all()[::-1]:
            die.click()
        for face in choice.keep or ():
            puzzle.locator(f".die[data-face='{face}'][aria-pressed=false]").first.click()
        key = choice.box or "".join(map(str, choice.keep))
        puzzle.locator(f"button[data-choice='{key}']").click()
        expect(puzzle).to_contain_text(verdict)
    expect(table["solution"]).to_have_count(1)

    table.page.go_back()
    expect(table["result"]).to_be_visible()
    expect(table["undo"]).to_be_disabled()


def test_every_seat_has_a_review(visitor):
    game = against("good")
    table = visitor(as_storage(game)).open(f"#review={game.id}")
    table["review-seat-1"].click()
    expect(table["equation"]).to_contain_text(f"= {total(game, 1)}")
    assert table.number("loss") == pytest.approx(review.review(game.replay(), 1).loss)


def test_the_meter_moves_only_on_a_roll_and_can_be_hidden(visitor):
    record = saved_game(0)
    table = visitor(as_storage(record)).open()
    target = total(record) + 1
    assert table.number("record-meter", "target") == target
    assert table.number("record-meter") == pytest.approx(yacht.probability(yacht.Card(), target))
    table.roll()
    chance = table.number("record-meter")
    assert chance == pytest.approx(yacht.advise(yacht.Card(), table.dice, 2, target)[0].probability)
    table.score("ones")
    assert table.reload().number("record-meter") == chance
    table["settings"].click()
    table["setting-meter"].click()
    expect(table["record-meter"]).to_have_count(0)


@pytest.mark.parametrize(
    ("beat", "words"), [(5, "certain"), (1575, "out of reach"), (900, "under 0.1%")]
)
def test_the_meter_in_words(visitor, beat, words):
    table = visitor().open(f"#seed=demo&beat={beat}")
    table.roll()
    expect(table["challenge-meter"]).to_contain_text(words)


def test_real_dice(visitor):
    table = visitor().open("#analysis")
    table["field-fours"].fill("13")
    table["analyse"].click()
    expect(table["notice"]).to_contain_text("Fours")
    expect(table["field-fours"]).to_have_attribute("aria-invalid", "true")
    table["field-fours"].fill("")
    for place, face in enumerate("11122"):
        table[f"pick-{place}"].select_option(face)
    table["rolls-left-1"].click()
    table["analyse"].click()
    expect(table["advice"]).to_have_attribute("data-choice", "full_house")
    expect(table["ranking"].locator("tbody tr")).to_have_count(13 + 11)
    table["aim"].select_option("target")
    table["target"].fill("500")
    table["target"].press("Enter")
    expect(table["advice"]).to_have_attribute("data-choice", "111")
    expect(table["for-mean"]).to_contain_text(
        re.compile(r"Full house\s+500\+: 0\.\d% · average 253\.9")
    )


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
    assert prompt.json_value() == "Perfect bot is playing…"
    table.reload().wait_for("[data-round='2'][data-seat='0']")
    (game,) = [game.replay() for game in stored_games(table) if game.moves]
    for before, move, _ in game.steps[3:]:
        assert move == computer.choose(before, "perfect")
    expect(table["undo"]).to_be_disabled()


def test_a_whole_game_against_the_computer_skipping_its_turns(visitor):
    table = visitor(as_storage(group=against("good", steps=0)) | settings(mode="group")).open()
    for _ in range(13):
        table.play_turns(1)
        table["skip"].click()
        table.wait_for("[data-seat='0']")
    expect(table["result"]).to_contain_text("Good bot wins")
