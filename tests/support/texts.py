"""Messages as a player reads them."""

from tasks import catalogues
from tasks.catalogues import worded

__all__ = ["check_messages", "ids_in", "worded"]


def messages_in(data):
    """Every message with an id, at any depth. Other things have ids too, and more besides."""
    if isinstance(data, dict):
        is_message = isinstance(data.get("id"), str) and data.keys() <= {"id", "args"}
        if is_message and ("-" in data["id"] or "args" in data):
            yield data
        data = list(data.values())
    if isinstance(data, list):
        for part in data:
            if isinstance(part, dict | list):
                yield from messages_in(part)


def ids_in(data):
    return [message["id"] for message in messages_in(data)]


def check_messages(data):
    catalogue = catalogues.own(catalogues.SOURCE)
    for message in messages_in(data):
        assert message["id"] in catalogue, f"no catalogue has {message}"
        given = {name for name, value in message.get("args", {}).items() if value is not None}
        assert catalogue[message["id"]].variables <= given, f"{message} lacks an argument"
