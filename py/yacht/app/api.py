"""The page's one way into the engine: JSON in, JSON out."""

import json
from importlib import import_module
from typing import Any, NotRequired, TypedDict

from yacht import tables
from yacht.app.pages.table import opening
from yacht.app.pages.table.opening import Seated
from yacht.app.storage.transaction import Asks, Changes, Context, Need, Needs, Transaction
from yacht.app.vocabulary.notices import Notice, Question, notice_of
from yacht.app.vocabulary.protocol import Json
from yacht.errors import Refusal


class Call(TypedDict):
    # `feature.function`
    op: str
    args: Json
    # For an operation that takes a transaction as its first argument.
    context: NotRequired[Context]


class Reply(TypedDict, total=False):
    """A need or a refusal changes nothing. A question or an answer may come with changes."""

    need: Need
    refusal: Notice
    question: Question
    answer: Any
    changes: Changes
    seated: Seated


def call(request: str) -> str:
    with tables.without_waiting():
        reply = _reply(json.loads(request))
    return json.dumps(reply, separators=(",", ":"), allow_nan=False)


def _reply(request: Call) -> Reply:
    module, _, name = request["op"].partition(".")
    operation = getattr(import_module(f"yacht.app.pages.{module}.operations"), name)
    transaction = [Transaction(request["context"])] if "context" in request else []
    reply: Reply
    try:
        reply = {"answer": operation(*transaction, **request["args"])}
    except Asks as asks:
        reply = {"question": asks.question}
    except Needs as needs:
        return {"need": needs.need}
    except Refusal as refusal:
        if refusal.code == "table_missing":
            return {"need": {"table": str(refusal.details["file"]), "without": notice_of(refusal)}}
        rules = [tx.shown.rules for tx in transaction if tx.context["shown"]]
        return {"refusal": notice_of(refusal, *rules)}
    for tx in transaction:
        reply["changes"] = tx.changes
        if tx.to_show:
            reply["seated"] = opening.describe(tx, tx.to_show)
    return reply
