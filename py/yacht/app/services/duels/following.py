"""Opening a link to a game: finding the player's game on its dice, and adding its rival."""

from collections.abc import Iterable
from zlib import crc32

from yacht.app.services import seating
from yacht.app.storage import codec, links, settings
from yacht.app.storage.links import Link
from yacht.app.storage.saved import Rival, Saved, Series
from yacht.app.storage.transaction import Transaction
from yacht.app.vocabulary.messages import joined, say
from yacht.app.vocabulary.names import differences
from yacht.app.vocabulary.steps import link as link_step
from yacht.errors import Refusal

from . import rivals


def open_link(tx: Transaction, link: Link, marked: Saved | None, is_new: bool) -> None:
    """Put the link's game on the table.

    `marked` is the game that this entry of the tab's history showed before. Unless `is_new`, the
    player has only reloaded or gone back, which must not undo a rival's new name or removal.
    """
    is_marked = marked and (marked.seed, marked.rules) == (link.seed, link.rules)
    if marked and _is_overtaken_daily(tx, marked, link):
        saved = marked
    elif marked and is_marked and not (link.rival and is_new):
        saved = _with_beat(_showing(marked, link.rival), link)
    else:
        found = _with_beat(seating.linked_game(tx, link), link)
        if not (joined_game := _with_rival(tx, found, link)):
            return None if tx.context["shown"] else seating.switch_to(tx, seating.usual_game(tx))
        saved = joined_game
        _tell_of_house_rules(tx, saved)
    seating.switch_to(tx, saved if saved.moves else saved._replace(began=tx.now))
    if link.beat and tx.to_show and saved.is_complete:
        # The ending is compared with the challenge, but a finished game does not store it.
        tx.to_show = tx.to_show._replace(beat=link.beat)
    return None


def receive(tx: Transaction, fragments: Iterable[str]) -> None:
    """Store the duels of links that were opened, and left again before Python had read them."""
    for fragment in fragments:
        try:
            link = links.read(fragment, tx.today)
        except Refusal as refusal:
            tx.report(refusal)
            continue
        # An operation has only one new id, and each of these links may need its own.
        id_ = f"{tx.new_id[:8]}{crc32(fragment.encode(errors='replace')):08x}"
        saved = _with_rival(tx, seating.linked_game(tx, link, id_), link)
        if saved and not saved.is_blank:
            tx.save(saved)


def is_lost(tx: Transaction, fragment: str) -> bool:
    """Whether no stored game has the moves of this usable link, as a rival's or as its own."""
    try:
        link = links.read(fragment, tx.today)
    except Refusal:
        return False
    games = seating.games_on_dice(tx, link.seed, link.rules)
    stored = {saved.moves for saved in games}
    stored |= {rival.moves for saved in games for rival in saved.rivals}
    return link.rival is not None and link.rival.moves not in stored


def _is_overtaken_daily(tx: Transaction, marked: Saved, link: Link) -> bool:
    """After midnight, a reload of `#daily` stays with the daily game that is under way."""
    is_of_another_day = marked.day not in (None, tx.today) and marked.is_under_way
    return is_of_another_day and link.day == tx.today and not link.rival


def _showing(saved: Saved, rival: Rival | None) -> Saved:
    known = [other for other in saved.rivals if rival and other.moves == rival.moves]
    return saved.with_rival(known[0]) if known else saved


def _with_beat(saved: Saved, link: Link) -> Saved:
    return saved._replace(beat=link.beat) if link.beat and not saved.is_complete else saved


def _with_rival(tx: Transaction, saved: Saved, link: Link) -> Saved | None:
    """The game with the link's rival, if it has one. None if the game has no room for them."""
    if not (rival := link.rival):
        return saved
    own_games = seating.games_on_dice(tx, link.seed, link.rules)
    if any(own.moves == rival.moves for own in own_games):
        # A friend who follows every hint can make the very same moves, and must not just vanish.
        if rival.name and not rivals.is_same(rival.name, settings.own_name(tx.settings)):
            tx.notify(say("notice-own_game", name=rival.name), is_news=True)
        return saved
    saved = saved.with_rival(rival)
    if len(saved.rivals) > codec.MAX_RIVALS:
        # A notice with a remedy outlasts the next link, so a refused one is never missed.
        remedy = link_step("see-rivals", say("duel-see-rivals"), links.to_game(saved.id))
        tx.notify(say("notice-too_many_rivals", most=codec.MAX_RIVALS), remedy=remedy)
        return None
    return _with_series(tx, saved, link)


def _with_series(tx: Transaction, saved: Saved, link: Link) -> Saved:
    """Add a rematch's running score to what the player knows, if they were in the duel before."""
    if not (theirs := link.series):
        return saved
    own = saved.series and (saved.series.won, saved.series.lost)
    games = seating.games_on_dice(tx, theirs.after, link.rules)
    before = next((g for g in games if rivals.fingerprint(g.seed, g.moves) in link.seed), None)
    if not (before or own):
        return saved
    scores = [own or (0, 0), (theirs.lost, theirs.won)]
    if before:
        scores.append(_score_after(before, link.seed, scores[-1]))
    # A friend in another browser counts only the latest duels, so the higher count has them all.
    won, lost = (min(max(wins), codec.MAX_SERIES) for wins in zip(*scores, strict=True))
    return saved._replace(series=Series(saved.rivals[-1].name, theirs.after, won, lost))


def _score_after(duel: Saved, next_seed: str, told: tuple[int, int]) -> tuple[int, int]:
    """The player's own count after a duel. `told` is the friend's, from the player's side."""
    for rival in duel.rivals:
        if rivals.rematch_seed(duel, rival) == next_seed:
            return rivals.running_score(duel, rival)
    won, lost = (duel.series.won, duel.series.lost) if duel.series else (0, 0)
    # Their answer never came. If they count just one duel, it is this one.
    return (won + told[0], lost + told[1]) if sum(told) == 1 else (won, lost)


def _tell_of_house_rules(tx: Transaction, saved: Saved) -> None:
    # The page may have rolled before Python started, so a game's first round counts as new.
    if not saved.position.round and (sentences := differences(saved.rules)):
        tx.notify(say("notice-house_rules", differences=joined(sentences, " ")), is_news=True)
