"""A returning player's cache for a new profile, in which Python starts in a third of the time."""

import json

from tasks.driving import Table
from tasks.pages import hosted
from tasks.shell import DIST

from .pages import download

PYTHONS_FILES = """async () => {
  const found = [];
  for (const name of await caches.keys()) {
    const cache = await caches.open(name);
    for (const { url } of await cache.keys()) {
      const path = url.slice(new URL(".", location).href.length);
      const headers = [...(await cache.match(url)).headers];
      if (/^snapshot|\\.wasm$|\\.whl$|library-/.test(path)) found.push({ name, path, headers });
    }
  }
  return found;
}"""
LINK_TO = """async (path) => {
  const href = URL.createObjectURL(await (await caches.match(path)).blob());
  document.body.innerHTML = `<a download href="${href}">Save</a>`;
}"""
FILL = """async () => Promise.all((await (await fetch("list.txt")).json()).map(
  async ({ name, path, headers }, number) => {
    const { body } = await fetch(`${number}.zip`, { cache: "no-store" });
    await (await caches.open(name)).put(path, new Response(body, { headers }));
  }))"""


def record(chromium, folder):
    """Make one real first visit, and write what it has cached of Python to `folder`."""
    with hosted(DIST) as host, chromium.new_context() as context:
        table = Table(context.new_page(), host.url).open().snapshot_ready()
        table.page.goto(host.url + "notices.txt")
        entries = table.page.evaluate(PYTHONS_FILES)
        assert len(entries) == 4
        for number, entry in enumerate(entries):
            table.page.evaluate(LINK_TO, entry["path"])
            # The host sends a zip as it is.
            (folder / f"{number}.zip").write_bytes(download(table, table.page.locator("a")))
    (folder / "list.txt").write_text(json.dumps(entries))


def fill_cache(page, host, folder):
    site, host.root = host.root, folder
    page.goto(host.url + "list.txt")
    page.evaluate(FILL)
    host.root, host.sent = site, []
