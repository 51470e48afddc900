"""Version 1.1's engine, given later samples. It needs git's history: see docs/build.md."""

import json
import subprocess
import sys
from pathlib import Path

from tasks import earlier

SAMPLES = Path(__file__).parent.parent / "samples"
# It runs on that release's own `yacht` and `support.app`.
OLD_TAB = """
import json, sys
from base64 import b64encode
from itertools import count
from pathlib import Path
from support.app import PAIR, SOLO, App, ask, refusal

samples = Path(sys.argv[1])
def sample(name):
    return json.loads((samples / name).read_text("utf-8"))

def opened(link):
    tab = App()
    view = tab.open(link)
    game = json.loads(tab.shown)
    return tab.notices[0] if tab.notices else [game["seed"], game["rules"], game.get("rivals", [])]

app, entries = App(), sample("storage-3.json")
# New ids are counted, and must not be those of the sample.
app._ticks = count(5000)
for key, text in entries.items():
    _, kind, name = (key + ":").split(":")[:3]
    if kind == "game":
        app.games[name] = text
    elif kind == "slot":
        app.slots[name] = json.loads(text)["id"]
app.settings |= json.loads(entries["yacht:settings"])
before = dict(app.games)
unreadable = ask("standing.index", games=before)["unreadable"]

for link in ["", *sample("links-3.json").values()]:
    app.open(link)
    app.finish()
for players, mode in [(SOLO, "solo"), (PAIR, "group"), (PAIR, "pad")]:
    app.start(players, mode=mode, confirmed=True)
    app.do("pad.write", box="ones", points=3, bonus=False) if mode == "pad" else app.turn()
app.do("deletion.erase", confirmed=True)

backup = b64encode((samples / "backup-3.json").read_bytes()).decode()
print(json.dumps({
    "unreadable": unreadable,
    "untouched": sorted(id_ for id_, text in before.items() if app.games.get(id_) == text),
    "backup": refusal(ask, "backup.unpack", file=backup),
    "links": {name: opened(link) for name, link in sample("links-3.json").items()},
}))
"""


def test_version_1_1_does_what_its_sample_says(tmp_path):
    source = earlier.checkout("1.1", tmp_path)
    script = f"import sys; sys.path[:0] = ['py', 'tests']\n{OLD_TAB}"
    found = subprocess.check_output([sys.executable, "-I", "-c", script, SAMPLES], cwd=source)
    assert json.loads(found) == json.loads((SAMPLES / "bb774cf.json").read_text("utf-8"))
