"""Real Chromium on the built site, under a sub-path, from a server that behaves like Pages."""

from contextlib import suppress
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import Error, sync_playwright

from support import warm
from support.chromium import lean_chromium
from support.watch import Watch
from tasks import release, runtime, site
from tasks.driving import PATIENCE_MS, Table
from tasks.pages import hosted
from tasks.shell import DIST


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def chromium(playwright):
    with lean_chromium(playwright) as browser:
        yield browser


@pytest.fixture
def host():
    with hosted(DIST) as server:
        yield server


@pytest.fixture(scope="session")
def next_version(tmp_path_factory):
    """A second real build, version 99.0, with another page, worker and engine."""
    packed, folder = runtime.pack(), tmp_path_factory.mktemp("next")
    with ZipFile(wheel := BytesIO(packed.wheel), "a") as archive:
        archive.comment = b"99.0"
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(runtime, "pack", lambda: packed._replace(wheel=wheel.getvalue()))
        site.write(folder, site.assemble(release.describe()._replace(version="99.0")))
    return folder


@pytest.fixture
def service_workers():
    return "block"


@pytest.fixture(scope="session")
def recorded_cache(chromium, tmp_path_factory):
    warm.record(chromium, folder := tmp_path_factory.mktemp("warm"))
    return folder


@pytest.fixture
def warm_cache(request, service_workers):
    """None for the tests of downloads and of offline play, which begin with a real first visit."""
    return request.getfixturevalue("recorded_cache") if service_workers == "block" else None


@pytest.fixture
def visitor(chromium, host, service_workers, warm_cache):
    """Makes a table in a new profile, not yet opened. Any test fails on what `Watch` catches.

    Python is in its cache already, unless it is `cold`.
    """
    contexts, watch = [], Watch(host.address)

    def new_table(storage=None, script=None, size=(1100, 800), cold=False, **options):
        # Filling the offline cache takes seconds, so only the tests of that allow it.
        usual = {"locale": "en-US", "reduced_motion": "reduce", "service_workers": service_workers}
        viewport = {"width": size[0], "height": size[1]}
        context = chromium.new_context(viewport=viewport, **usual | options)
        context.set_default_timeout(PATIENCE_MS)
        contexts.append(context)
        watch.follow(context)
        table = Table(context.new_page(), host.url)
        if warm_cache and not cold and options.get("java_script_enabled", True):
            warm.fill_cache(table.page, host, warm_cache)
        elif storage:
            table.page.goto(host.url + "notices.txt")
        if storage:
            table.store(storage)
        if script:
            context.add_init_script(script)
        return table

    yield new_table
    for context in contexts:
        context.close()
    assert watch.faults == []


@pytest.fixture
def table(visitor):
    return visitor().open()


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item):
    """A test that fails says what each of its pages showed."""
    try:
        return (yield)
    except Exception:
        browser = item.funcargs.get("chromium")
        for context in browser.contexts if browser else ():
            for page in context.pages:
                with suppress(Error):
                    shown = " | ".join(page.inner_text("body", timeout=1000).split("\n"))
                    item.add_report_section("call", "page", f"{page.url}\n{shown[:1500]}\n")
        raise
