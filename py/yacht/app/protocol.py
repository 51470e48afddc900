"""The words that operations and views share. The page's types are generated from annotations."""

from typing import Annotated, Any, Literal

from ..errors import Refusal

Json = dict[str, Any]

# Each annotation names the page's type. For a box or a level, that is the union of all that exist.
BoxId = Annotated[str, "Box"]
RulesId = Annotated[str, "RulesId"]
Level = Annotated[str, "Level"]
# A `code` and the figures that its wording needs: a refusal, a notice or a question.
Cause = Annotated[Json, "Cause"]

# Where a game's dice come from.
Origin = Literal["drawn", "link", "daily", "real"]
# A finished game's last box can still be undone; a closed game's cannot.
Status = Literal["playing", "finished", "closed", "abandoned"]
# What the new-game form can start.
Mode = Literal["solo", "group", "pad"]
Kind = Literal["solo", "group", "pad", "daily", "practice", "link"]
# Each names the game of its sort that was last on the table. Version 1 also wrote `past`.
Slot = Literal["solo", "group", "pad", "daily", "link", "past"]


def cause(refusal: Refusal) -> Cause:
    return {"code": refusal.code, **refusal.details}
