import pytest

from bench.coach_quality import SIZE_LIMITS, size_of_tables
from yacht import Card, advise, bonus_chance, coach, expected, probability, tables
from yacht.rules import find

ROLL = (1, 1, 6, 6, 6)
USES = {"values": expected, "chances": lambda card: probability(card, 300), "bonus": bonus_chance}
FAULTS = {
    "empty": (lambda data: b"", "cut short"),
    "cut": (lambda data: data[:-1], "checksum"),
    "longer": (lambda data: data + b"\0", "checksum"),
    "flipped": (lambda data: data[:9999] + bytes([data[9999] ^ 1]) + data[10000:], "checksum"),
    "web page": (lambda data: b"<!doctype html>" * 100, "other file"),
    "newer": (lambda data: data[:6] + b"\2" + data[7:], "version 2"),
}


def test_the_tables_are_those_that_the_build_solves():
    files = {path.relative_to(tables.FOLDER).as_posix() for path in tables.FOLDER.glob("*/*.bin")}
    solved = tables.solved_by_the_build()
    assert files == {tables.file(name, rules) for rules in solved for name in tables.names(rules)}


@pytest.mark.parametrize(("rules", "limit"), SIZE_LIMITS.items())
def test_a_rule_sets_tables_are_small_enough(rules, limit):
    assert size_of_tables(find(rules)) <= limit


@pytest.mark.parametrize(("name", "limit"), [("values", 450_000), ("chances", 2_500_000)])
def test_each_of_the_main_games_first_tables_is_small_enough(name, limit):
    assert tables.path(name).stat().st_size <= limit


@pytest.mark.parametrize("rules", ["yacht13", "yatzy"])
@pytest.mark.parametrize("name", USES)
def test_a_missing_table_is_named_and_is_read_once_it_arrives(folder, name, rules):
    file, card = f"{rules}/{name}.bin", Card(rules=rules)
    answer = USES[name](card)
    tables.forget()
    aside = (folder / file).rename(folder / "aside")
    with pytest.raises(tables.TableError, match=file) as error:
        USES[name](card)
    assert error.value.code == "table_missing"
    assert error.value.details == {"table": name, "file": file}
    aside.rename(folder / file)
    assert USES[name](card) == answer


@pytest.mark.parametrize("name", USES)
@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_table_is_named_with_its_fault(folder, name, fault):
    spoil, cause = FAULTS[fault]
    tables.path(name).write_bytes(spoil(tables.path(name).read_bytes()))
    with pytest.raises(tables.TableError, match=cause) as error:
        USES[name](Card())
    assert (error.value.code, error.value.details["table"]) == ("table_damaged", name)


def test_one_table_is_not_taken_for_the_other(folder):
    tables.path("chances").replace(tables.path("values"))
    with pytest.raises(tables.TableError, match="other file"):
        expected(Card())


def test_advice_for_the_mean_needs_no_chances(folder):
    tables.path("chances").unlink()
    coach.warm_up(chances=False)
    assert advise(Card(), ROLL, 2)[0].keep == (6, 6, 6)
    with pytest.raises(tables.TableError):
        coach.warm_up(chances=True)


def test_warming_up_reads_the_values_and_the_chances(folder):
    coach.warm_up(chances=True)
    for name in USES:
        tables.path(name).unlink()
    assert 0 < advise(Card({"twos": 4, "chance": 9}), ROLL, 2, 300)[0].probability < 1
