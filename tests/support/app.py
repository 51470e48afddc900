"""The page's part, played in Python: it keeps what storage would, and calls the engine."""

import json
from itertools import count

from support.texts import check_messages
from yacht import Card, expected, tables
from yacht.app import api
from yacht.app.storage import codec
from yacht.app.storage.shelf import Shelf
from yacht.app.storage.transaction import Transaction

TODAY = "2026-12-25"
SOLO = [{"name": ""}]
PAIR = [{"name": "Ana"}, {"name": "Luis"}]
DEVICE = {
    "isTouch": True,
    "locale": "en-GB",
    "firstWeekday": 1,
    "site": "https://example.org/yacht/",
    "firstRules": "yacht13",
    "userAgent": "Mozilla/5.0 (Linux; Android 10; K) AppleWebKit/537.36 Chrome/140.0 Safari/537.36",
    "touchPoints": 5,
    "isInstalled": False,
    "hasTelegramBridge": False,
}


class Refused(Exception):
    def __init__(self, cause):
        super().__init__(cause)
        self.cause = cause


def reply_to(request, solves=True):
    """House rules that the coach has not solved yet are solved at once, as the page would."""
    reply = json.loads(api.call(json.dumps(request)))
    check_messages(reply)
    file = reply.get("need", {}).get("table", "")
    if solves and file.startswith(tables.TO_SOLVE):
        expected(Card(rules=file.removeprefix(tables.TO_SOLVE)))
        return reply_to(request)
    return reply


def ask(op, **args):
    """The answer of an operation that reads only its arguments."""
    return _answer(reply_to({"op": op, "args": args}))


def refusal(call, *args, **more):
    """The code with which a call is refused."""
    try:
        answer = call(*args, **more)
    except Refused as refused:
        return refused.cause["code"]
    raise AssertionError(f"not refused, but answered: {answer}")


def by_id(*games):
    return {game.id: codec.write(game) for game in games}


def lines(*games):
    return App(*games).lines


def _answer(reply):
    if table := reply.get("need", {}).get("table"):
        raise Refused({"code": "table_missing", "file": table})
    if "refusal" in reply:
        raise Refused(reply["refusal"])
    return reply.get("answer")


class App:
    """One tab. `question`, `notices` and `events` are those of the last operation."""

    def __init__(self, *games, **slots):
        self.games, self.settings, self.early = by_id(*games, *slots.values()), {}, {}
        self.slots = {slot: game.id for slot, game in slots.items()}
        self.today, self.time, self._ticks = TODAY, "12:00", count(1)
        self.shown = self.view = self.seated = self.question = None
        self.notices, self.events, self.unavailable = [], [], []
        self.documents, self.later, self.device, self.changes = {}, {}, dict(DEVICE), None

    def another_tab(self):
        tab = App()
        for shared in (
            "games",
            "settings",
            "slots",
            "early",
            "documents",
            "today",
            "time",
            "_ticks",
        ):
            setattr(tab, shared, getattr(self, shared))
        return tab

    def do(self, op, confirmed=False, **args):
        needs = []
        while True:
            reply = reply_to({"op": op, "args": args, "context": self._context(needs, confirmed)})
            if "need" not in reply or "table" in reply["need"]:
                break
            assert reply["need"] not in needs
            needs.append(reply["need"])
        answer, changes = _answer(reply), reply["changes"]
        self.changes, self.events = changes, changes["events"]
        self.documents |= changes["documents"]
        self.later |= {work["op"]: work["args"] for work in changes["later"]}
        self.games |= changes["cache"] | changes["save"]
        self.slots |= changes["slots"]
        self.settings |= changes["settings"]
        self.games |= changes["exchange"]
        for id_ in [key for key, text in self.games.items() if text is None]:
            del self.games[id_]
        for key in changes["dropEarly"]:
            del self.early[key]
        self.question = reply.get("question")
        self.notices = [notice["code"] for notice in changes["notices"]]
        if "seated" in reply:
            self.seated = reply["seated"]
            self.shown, self.view = self.seated["shown"]["game"], self.seated["shown"]["table"]
        return answer

    def idle(self):
        """Do all the background work that has been asked for."""
        while self.later:
            op, args = self.later.popitem()
            self.do(op, **args)

    def open(self, fragment="", bookmark=None):
        received = [fragment] if "moves=" in fragment and not bookmark else []
        self.do("games.open", fragment=fragment, bookmark=bookmark, received=received)
        return self.view

    def reload(self, fragment=""):
        self.shown = None
        return self.open(fragment, self.seated["bookmark"])

    def start(self, players=SOLO, rules="yacht13", mode=None, confirmed=False):
        mode = mode or ("group" if len(players) > 1 else "solo")
        setup = {"mode": mode, "rules": rules, "players": players}
        self.do("games.start", confirmed, setup=setup)
        return self.view

    def press(self, name, confirmed=False, **args):
        self.do(f"table.{name}", confirmed, **args)
        return self.view

    def turn(self, times=1):
        for _ in range(times):
            if not self.view["dice"]:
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

    @property
    def statuses(self):
        return [json.loads(text)["status"] for text in self.games.values()]

    @property
    def lines(self):
        return Transaction(self._context([{"index": True}], False)).lines

    @property
    def all_lines(self):
        return Shelf(self.games).lines()

    def game(self, id_):
        return Shelf(self.games).game(id_)

    @property
    def achieved(self):
        """The kind of the greatest best that the game on the table has set."""
        return (self.do("goals.news") or {}).get("achieved")

    def _context(self, needs, confirmed):
        searches = [need.get("search", "") for need in needs if "document" not in need]
        keys = [need["document"] for need in needs if "document" in need]
        tick = next(self._ticks)
        at_hand = {*self.slots.values(), self.view and self.view["id"]}
        return {
            "now": f"{self.today}T{self.time}:00.{tick:06}+01:00",
            "entropy": f"{tick:012x}{tick:020x}".replace("0", "e", 1),
            "settings": self.settings,
            "slots": self.slots,
            "games": {
                id_: text
                for id_, text in self.games.items()
                if id_ in at_hand or any(part in text for part in searches)
            },
            "storedGames": min(len(self.games), 10),
            "searches": searches,
            "documents": {key: self.documents.get(key) for key in keys},
            "device": self.device,
            "shown": self.shown,
            "early": self.early,
            "confirmed": confirmed,
            "unavailable": self.unavailable,
        }
