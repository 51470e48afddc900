"""The words that operations and views share. The page's types are generated from annotations."""

from typing import Annotated, Any, Literal, NotRequired, TypedDict

Json = dict[str, Any]

# Each annotation names the page's type. For a box or a level, that is the union of all that exist.
BoxId = Annotated[str, "Box"]
RulesId = Annotated[str, "RulesId"]
Level = Annotated[str, "Level"]

# Where a game's dice come from.
Origin = Literal["drawn", "link", "daily", "real"]
# A finished game's last box can still be undone; a closed game's cannot.
Status = Literal["playing", "finished", "closed", "abandoned"]
# What the new-game form can start.
Mode = Literal["solo", "group", "pad"]
Kind = Literal["solo", "group", "pad", "daily", "practice", "link"]
# Each names the game of its sort that was last on the table. Version 1 also wrote `past`.
Slot = Literal["solo", "group", "pad", "daily", "link", "past"]


class Bookmark(TypedDict):
    """The game that one entry of a tab's history shows, so that a reload finds it again."""

    id: str
    # The game's text, only while it is not stored.
    game: NotRequired[str]
