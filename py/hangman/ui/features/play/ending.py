"""How a game ended, and what can come next."""

from hangman.model.snapshot import Snapshot
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.views.markup import Node, button, fill, h, offer_button

_VERDICT_LABELS = {
    "verified": tr("✓ Verified"),
    "contradicted": tr("✗ Contradicted"),
    "unverified": tr("? Unverified"),
}


def outcome(snapshot: Snapshot) -> tuple[Readable, Readable]:
    """A headline and a sentence about a finished game."""
    board, reveal, name = snapshot.board, snapshot.reveal, snapshot.watching
    if reveal and reveal.verdict.status == "contradicted":
        return tr("That doesn’t add up"), reveal.verdict.reason
    if board.outcome == "won":
        spare = tr_count("On the last life.", "With {count} lives left.", board.lives)
        headline = tr("{name} won!", name=name) if name else tr("You won!")
        return headline, spare if board.misses else tr("Not a single miss.")
    if snapshot.is_on_hold and not board.is_over:
        return tr("On hold"), tr("You can wait, or leave the room.")
    headline = tr("Out of lives") if board.is_over else tr("Round over")
    if not (reveal and reveal.word):
        return headline, ""
    if snapshot.tally and snapshot.tally.host > 1:
        return headline, tr_count(
            "I still had {count} word. The commonest is “{word}”.",
            "I still had {count} words. The commonest is “{word}”.",
            snapshot.tally.host,
            word=reveal.spelling,
        )
    return headline, tr("It was “{word}”.", word=reveal.spelling)


def meaning_of(snapshot: Snapshot) -> str:
    """A picture stays where it was, beside the drawing."""
    description = snapshot.description or ""
    is_due = snapshot.is_finished and snapshot.reveal and snapshot.reveal.word
    return description if is_due and any(map(str.isalnum, description)) else ""


def _word_line(snapshot: Snapshot) -> Node | None:
    if not (snapshot.reveal and snapshot.reveal.word):
        return None
    word, meaning = h("b", snapshot.reveal.spelling, data_testid="spelling"), meaning_of(snapshot)
    explained = h("span", meaning, data_testid="meaning") if meaning else None
    return h("p", word, " " if meaning else None, explained, class_="word-line", translate="no")


def ending(snapshot: Snapshot) -> Node:
    if not snapshot.is_finished:
        return fill(hidden=True)
    headline, sentence = outcome(snapshot)
    buttons = [offer_button(offer, class_="primary", id="onward") for offer in snapshot.offers[:1]]
    buttons += map(offer_button, snapshot.offers[1:])
    if snapshot.can_be_reviewed:
        buttons.append(button(tr("Review"), "open", "review"))
    if snapshot.reveal:
        buttons.append(button(_VERDICT_LABELS[snapshot.reveal.verdict.status], "focus", "proof"))
    streak = tr_count("{count} win in a row.", "{count} wins in a row.", snapshot.streak)
    return fill(
        h("h2", headline),
        _word_line(snapshot),
        h("p", joined(" ", [sentence, streak if snapshot.streak > 1 else None])),
        h("div", *buttons, class_="buttons"),
        hidden=False,
    )
