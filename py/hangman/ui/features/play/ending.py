"""How a game ended, and what can come next."""

from hangman.model.snapshot import Snapshot
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, marked, offer_button

# Past this length, a description needs smaller type.
LONG_DESCRIPTION = 60


def proof_headline(snapshot: Snapshot) -> Text:
    status = snapshot.reveal.verdict.status if snapshot.reveal else ""
    if status == "contradicted":
        return tr("✗ The answers don’t add up")
    if status != "verified":
        return tr("? This game couldn’t be checked")
    return tr("✓ Every answer was true") if snapshot.tally else tr("✓ The word never changed")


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
    if snapshot.settings and not board.is_over:
        headline = tr("You gave up") if snapshot.mode.is_counted else tr("Here is the word")
    if snapshot.tally and snapshot.tally.host > 1:
        return headline, tr_count(
            "{count} word still fitted.",
            "{count} words still fitted. That is one of them.",
            snapshot.tally.host,
        )
    return headline, ""


def meaning_of(snapshot: Snapshot) -> str:
    """A picture stays where it was, beside the drawing."""
    description = snapshot.description or ""
    is_due = snapshot.is_finished and snapshot.reveal and snapshot.reveal.word
    return description if is_due and any(map(str.isalnum, description)) else ""


def _word_line(snapshot: Snapshot) -> Node | None:
    if not (snapshot.reveal and snapshot.reveal.word):
        return None
    meaning, language = meaning_of(snapshot), snapshot.board.alphabet.code
    word = h("b", snapshot.reveal.spelling, data_testid="spelling", lang=language)
    explained = h("span", meaning, data_testid="meaning") if meaning else None
    return h(
        "p",
        word,
        " " if meaning else None,
        explained,
        class_="word-line",
        translate="no",
        data_long=len(meaning) > LONG_DESCRIPTION,
    )


def ending_view(snapshot: Snapshot) -> View:
    if not snapshot.is_finished:
        return {"ending": marked(hidden=True)}
    headline, sentence = outcome(snapshot)
    buttons = [offer_button(offer, class_="primary", id="onward") for offer in snapshot.offers[:1]]
    buttons += map(offer_button, snapshot.offers[1:])
    if snapshot.can_be_shared and not snapshot.mode.is_for_children:
        buttons.append(button(tr("Share"), "share:share"))
    asides = []
    if snapshot.reveal:  # online, the word may still be on its way
        asides.append(button(proof_headline(snapshot), "play:open-proof", class_="link"))
    if snapshot.can_be_reviewed:
        label = tr("Replay the dodges") if snapshot.tally else tr("Review")
        asides.append(button(label, "open", "review", class_="link"))
    streak = tr_count("{count} win in a row.", "{count} wins in a row.", snapshot.streak)
    return {
        "ending": marked(hidden=False),
        "result": fill(
            h("h2", headline, key=snapshot.game_id),
            _word_line(snapshot),
            h(
                "p",
                joined(" ", [sentence, streak if snapshot.streak > 1 else None]),
                class_="quiet",
            ),
        ),
        "next-steps": fill(*buttons),
        "asides": fill(*asides),
    }
