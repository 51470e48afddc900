"""Devices that cannot be had here, each by a stand-in for what sets it apart."""

import json

import pytest
from playwright.sync_api import expect

from support import devices
from support.pages import before_last_box, download, notice, stored_games
from tasks.samples import as_storage, many_games, saved_game

PHONE = {"size": (360, 640), "has_touch": True, "is_mobile": True}
IPADS_PAGE = """Object.defineProperties(navigator, {
  platform: { value: "MacIntel" }, maxTouchPoints: { value: 5 },
})"""
# It notes whether Pyodide builds the WebAssembly trampoline that crashes older iOS.
IPADS_WORKER = """Object.defineProperty(WorkerNavigator.prototype, "platform", { value: "iPad" });
self.hasTrampoline = false;
WebAssembly.Instance = new Proxy(WebAssembly.Instance, {
  construct(target, args) {
    const instance = new target(...args);
    hasTrampoline ||= "trampoline_call" in instance.exports;
    return instance;
  },
});
"""
INSTALLED_ON_IOS = """navigator.standalone = true;
Object.defineProperty(navigator, "userActivation", { value: { isActive: true } });
navigator.canShare = ({ files: [file] }) => file.type === "text/plain";
navigator.share = async ({ files: [file] }) => {
  if (window.refusal) throw new DOMException("", refusal);
  document.body.dataset.saved = await file.text();
}"""
LOCK_ONLY_ON_A_GESTURE = """window.locks = [];
Object.defineProperty(navigator, "wakeLock", { value: { request: async () => {
  if (!(window.event instanceof MouseEvent)) throw new DOMException("", "NotAllowedError");
  locks.push({ release() {} });
  return locks.at(-1);
} } })"""


@pytest.mark.parametrize("is_ipad", [True, False])
def test_pyodides_guard_fires_on_an_ipad_alone(visitor, is_ipad):
    def as_on_an_ipad(route):
        script = route.fetch()
        route.fulfill(response=script, body=IPADS_WORKER + script.text())

    table = visitor(script=IPADS_PAGE if is_ipad else None, user_agent=devices.MAC_SAFARI)
    table.page.route("**/worker-*.js", as_on_an_ipad)
    assert table.open().page.workers[0].evaluate("hasTrampoline") != is_ipad


@pytest.mark.parametrize(
    ("agent", "engine"), [(devices.MAC_SAFARI, "failed"), (devices.MAC_FIREFOX, "loading")]
)
def test_safari_16_3_is_told_to_update_and_firefox_115_is_not(visitor, agent, engine):
    script = "delete String.prototype.isWellFormed; Worker.prototype.postMessage = () => {}"
    table = visitor(script=script, user_agent=agent)
    table.page.goto(table.url)
    table.wait_for(f"html[data-engine={engine}] :is([data-testid=roll], .fallback[role])")
    expect(table["notice"]).to_contain_text(["Safari 16.4 or later"] * (engine == "failed"))


def test_games_leave_a_chat_app_as_text(visitor):
    game, box = before_last_box(saved_game(1, origin="link"))
    chat = visitor(
        as_storage(link=game),
        script="window.TelegramWebviewProxy = {}",
        user_agent=devices.IPHONE,
        permissions=["clipboard-read"],
        **PHONE,
    ).open(f"#seed={game.seed}")
    chat.score(box)
    expect(chat["news"]).to_contain_text("stay in it")
    chat["how-to-keep"].click()
    expect(chat["backup-text"]).to_be_in_viewport()
    chat["close"].click()
    chat.go("#records")
    expect(chat["device-note"]).to_be_in_viewport()
    download(chat, chat["export"])
    notice(chat, "file_in_chat_app").get_by_role("button", name="Backup as text").click()
    chat["copy-backup"].click()
    copied = chat.page.evaluate("navigator.clipboard.readText()")
    assert "gamesBackedUp" not in chat.storage()["yacht:settings"]

    browser = visitor(**PHONE).open("#records")
    browser["paste-backup"].click()
    browser["pasted-backup"].fill(copied)
    browser["import-pasted"].click()
    expect(browser["news"]).to_have_text("Added 1 game.")
    assert [kept.moves for kept in stored_games(browser)] == [stored_games(chat)[0].moves]


def test_in_the_ios_app_a_backup_goes_through_the_share_sheet(visitor):
    options = {"script": INSTALLED_ON_IOS, "user_agent": devices.IPHONE_WEB_VIEW}
    table = visitor(as_storage(*many_games(30)), **options).open("#records")
    expect(table["device-note"]).to_contain_text("does not see the games that you played in Safari")
    table.page.evaluate("window.refusal = 'AbortError'")
    table["send-backup"].click()
    expect(notice(table, "file_not_sent")).to_be_visible()
    table.page.evaluate("window.refusal = 'NotAllowedError'")
    assert download(table, table["send-backup"]).startswith(b'{"format"')
    table.page.evaluate("window.refusal = null; navigator.userActivation.isActive = false")
    table["send-backup"].click()
    expect(table["send-file"]).to_be_visible()
    expect(table["backup-due"]).to_be_visible()
    table.page.evaluate("navigator.userActivation.isActive = true")
    table["send-file"].click()
    expect(table["backup-due"]).to_have_count(0)
    assert len(json.loads(table.page.locator("body").get_attribute("data-saved"))["games"]) == 30


def test_a_wake_lock_that_was_refused_or_taken_back_is_asked_for_again(visitor):
    table = visitor(script=LOCK_ONLY_ON_A_GESTURE).open()
    table.start("Ana", "Luis", pad=True)
    assert table.page.evaluate("locks.length") == 0
    for held in (1, 2):
        table["total-0"].click()
        table["total-0"].click()
        assert table.page.evaluate("locks.length") == held
        table.page.evaluate("locks.at(-1).onrelease()")
