import pytest

from support.app import ask, refusal


def test_a_name_is_tidied():
    assert ask("profiles.checked_name", typed="  Ana \n María ", taken=["Ana"]) == "Ana María"


@pytest.mark.parametrize(
    ("typed", "code"), [(" \u200b", "profile_unnamed"), ("ANA ", "profile_taken")]
)
def test_a_name_must_tell_the_profile_from_the_others(typed, code):
    assert refusal(ask, "profiles.checked_name", typed=typed, taken=["Luis", "Ana"]) == code


def test_each_profiles_backup_has_its_name(app):
    name = app.do("backup.export", kept={}, whose="Zoë / M.")["name"]
    assert name == f"yacht-Zoë-M-{app.today}"
