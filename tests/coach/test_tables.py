import pytest

from yacht import Card, advise, coach, expected, probability, tables

ROLL = (1, 1, 6, 6, 6)
USES = {"values": lambda: expected(Card()), "chances": lambda: probability(Card(), 300)}
FAULTS = {
    "empty": (lambda data: b"", "cut short"),
    "cut": (lambda data: data[:-1], "checksum"),
    "longer": (lambda data: data + b"\0", "checksum"),
    "flipped": (lambda data: data[:9999] + bytes([data[9999] ^ 1]) + data[10000:], "checksum"),
    "web page": (lambda data: b"<!doctype html>" * 100, "other file"),
    "newer": (lambda data: data[:6] + b"\2" + data[7:], "version 2"),
}


@pytest.mark.parametrize(("name", "limit"), [("values", 450_000), ("chances", 2_500_000)])
def test_a_table_is_small_enough(name, limit):
    assert tables.path(name).stat().st_size <= limit


@pytest.mark.parametrize("name", USES)
def test_a_missing_table_is_named_and_is_read_once_it_arrives(folder, name):
    aside = tables.path(name).rename(folder / "aside")
    with pytest.raises(tables.TableError, match=name) as error:
        USES[name]()
    assert (error.value.code, error.value.details) == ("table_missing", {"table": name})
    aside.rename(tables.path(name))
    assert USES[name]() > 0


@pytest.mark.parametrize("name", USES)
@pytest.mark.parametrize("fault", FAULTS)
def test_a_damaged_table_is_named_with_its_fault(folder, name, fault):
    spoil, cause = FAULTS[fault]
    tables.path(name).write_bytes(spoil(tables.path(name).read_bytes()))
    with pytest.raises(tables.TableError, match=cause) as error:
        USES[name]()
    assert (error.value.code, error.value.details) == ("table_damaged", {"table": name})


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


def test_warming_up_reads_both_tables(folder):
    coach.warm_up(chances=True)
    for name in USES:
        tables.path(name).unlink()
    assert 0 < advise(Card({"twos": 4, "chance": 9}), ROLL, 2, 300)[0].probability < 1
