"""Small helpers of the browser tests."""

import json
from pathlib import Path
from tempfile import NamedTemporaryFile

from tasks.driving import Table
from tasks.samples import saved_game
from yacht import notation
from yacht.app.storage import summary
from yacht.app.storage.shelf import Shelf
from yacht.app.vocabulary.players import Player

MARKUP = "<img src=x id=evil>"
# The engine stays silent until the test calls `release()`, and again after each reload.
HOLD_THE_ENGINE = """const { postMessage } = Worker.prototype;
const isReleased = new Promise((resolve) => { window.release = resolve });
Worker.prototype.postMessage = function (message) {
  isReleased.then(() => postMessage.call(this, message));
}"""
FILL_STORAGE = """(spare) => {
  delete localStorage["yacht:picture"];
  localStorage.spare = "x".repeat(spare);
  let filler = "";
  for (let size = 2 ** 22; size >= 1; size /= 2) {
    try { localStorage.filler = filler + "x".repeat(size); filler = localStorage.filler } catch {}
  }
  delete localStorage.spare;
}"""
# Zeroes the snapshot's second half. With `reseal` its hash matches, so that Python meets it.
SPOIL_SNAPSHOT = """async (reseal) => {
  const cache = await caches.open("yacht-snapshot:" + location.pathname);
  const kept = await cache.match("snapshot");
  const [headers, bytes] = [new Headers(kept.headers), new Uint8Array(await kept.arrayBuffer())];
  bytes.fill(0, bytes.length / 2);
  const hash = [...new Uint8Array(await crypto.subtle.digest("SHA-256", bytes))];
  if (reseal) headers.set("Sha256", hash.map((n) => n.toString(16).padStart(2, "0")).join(""));
  await cache.put("snapshot", new Response(bytes, { headers }));
}"""


def total(game, seat=0):
    return game.position.cards[seat].total


def before_last_box(game):
    """The same game with its last move still to make, and that box."""
    begun = game._replace(moves=game.moves[:-1], status="playing")
    return summary.refreshed(begun), notation.read(game.moves, game.rules)[-1]


def against(level, **fields):
    return saved_game(1, seats=2, players=(Player(), Player("", level)), **fields)


def settings(**chosen):
    return {"yacht:settings": json.dumps({"version": 1, **chosen})}


def stored_games(table):
    """Loose or packed, without the deleted."""
    stored = {key.removeprefix("yacht:"): text for key, text in table.storage().items()}
    keys = [key for key in stored if key.startswith(("game:", "pack:"))]
    shelf = Shelf({key.removeprefix("game:"): stored[key] for key in keys})
    return [shelf.game(line.id) for line in shelf.lines() if not line.is_deleted]


def notice(table, code):
    return table.page.locator(f"[data-testid=notice][data-code={code}]")


def another_tab(table, fragment=""):
    return Table(table.page.context.new_page(), table.url).open(fragment)


def download(table, button):
    with table.page.expect_download() as started:
        button.click()
    return Path(started.value.path()).read_bytes()


def upload(table, content, folder):
    # A path, because Playwright takes many seconds to hand over a large buffer.
    with NamedTemporaryFile(suffix=".json", dir=folder, delete=False) as file:
        file.write(content)
    table["import"].set_input_files(file.name)


def focused(table):
    return table.page.evaluate(
        "document.activeElement.dataset.testid ?? document.activeElement.tagName"
    )
