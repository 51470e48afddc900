"""Waiting for what no selector shows."""

from time import monotonic

from tasks.driving import PATIENCE_MS


def until(table, condition):
    deadline = monotonic() + 2 * PATIENCE_MS / 1000
    while not condition():
        assert monotonic() < deadline, "it never happened"
        table.page.wait_for_timeout(50)
