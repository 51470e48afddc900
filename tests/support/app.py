"""The page's part, played in Python: it keeps the games and the slots, and calls the engine."""

import json
from itertools import count

from yacht.app import api
from yacht.app.desk import SLOTS

TODAY = "2026-12-25"
SOLO = [{"name": ""}]
PAIR = [{"name": "Ana"}, {"name": "Luis"}]


def call(op, **arguments):
    return json.loads(api.call(json.dumps({"op": op, **arguments})))


def refusal(answer):
    return answer["refusal"]["code"]


def by_id(*games):
    return {game.id: game.as_text() for game in games}


class App:
    def __init__(self):
        self.games, self.slots, self.slot, self.view = {}, {}, "solo", None
        self.today, self._ticks = TODAY, count(1)

    def do(self, op, **arguments):
        tick = next(self._ticks)
        desk = {
            "slots": {slot: self.games.get(self.slots.get(slot)) for slot in SLOTS},
            "now": f"{self.today}T12:00:00.{tick:06}+01:00",
            "entropy": f"{tick:012x}{tick:020x}",
        }
        answer = call(op, desk=desk, **arguments)
        for id_ in answer.get("drop", []):
            del self.games[id_]
        self.games |= answer.get("save", {})
        self.slots |= answer.get("slots", {})
        if answer.get("view"):
            self.slot, self.view = answer["slot"], answer["view"]
        return answer

    def open(self, players=SOLO, returning=False, **params):
        return self.do(
            "open_game", params=params, players=players, last=self.slot, returning=returning
        )

    def press(self, op, **arguments):
        return self.do(op, slot=self.slot, **arguments)

    def turn(self):
        self.press("roll")
        cells = self.view["seats"][self.view["seat"]]["cells"]
        self.press("score", box=next(box for box in cells if cells[box].get("highest")))

    def finish(self):
        while not self.view["result"]:
            self.turn()

    @property
    def text(self):
        return self.games[self.view["id"]]

    @property
    def stored(self):
        return json.loads(self.text)

    def records(self):
        return call("records", games=self.games, today=self.today)
