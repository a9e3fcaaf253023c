"""How a game ended, and what can come next."""

from hangman.engine.spelling import is_picture
from hangman.model.offer import Offer
from hangman.model.snapshot import Snapshot
from hangman.text import Readable, tr, tr_count
from hangman.ui.views.markup import Node, View, button, fill, h, marked, offer_button
from hangman.ui.views.proof import STATUS_NAMES

# Past this length, a description needs smaller type.
LONG_DESCRIPTION = 60


def _checked(snapshot: Snapshot) -> Node | None:
    """Kids keeps it with the rest of the proof."""
    if snapshot.reveal is None:
        return None
    status = snapshot.reveal.verdict.status
    word = h("b", STATUS_NAMES[status], data_testid="verdict")
    if status == "contradicted":
        line = tr("✗ {verdict}: the answers don’t add up", verdict=word)
    elif status != "verified":
        line = tr("? {verdict}: this game couldn’t be checked", verdict=word)
    elif snapshot.tally:
        line = tr("✓ {verdict}: every answer was true", verdict=word)
    else:
        line = tr("✓ {verdict}: the word never changed", verdict=word)
    return h("p", line, class_="checked not-for-a-child")


def outcome(snapshot: Snapshot) -> tuple[Readable, Readable]:
    """A headline and a sentence about a finished game."""
    board, reveal, name = snapshot.board, snapshot.reveal, snapshot.watching
    if reveal and reveal.verdict.status == "contradicted":
        return tr("That doesn’t add up"), reveal.verdict.reason
    if snapshot.mode.guesser:
        return tr("The robot got it") if board.outcome == "won" else tr("You stumped it!"), ""
    if board.outcome == "won":
        spare = tr("On the last life.") if board.lives == 1 else ""
        headline = tr("{name} won!", name=name) if name else tr("You won!")
        return headline, spare if board.misses else tr("Not a single miss.")
    if snapshot.is_on_hold and not board.is_over:
        return tr("On hold"), tr("You can wait, or leave the room.")
    headline = tr("Out of lives") if board.is_over else tr("Round over")
    if snapshot.settings and not board.is_over:
        headline = tr("You gave up") if snapshot.mode.is_counted else tr("Here is the word")
    if snapshot.tally and snapshot.tally.host > 1:
        return headline, tr("That is one of the words that were left.")
    return headline, ""


def meaning_of(snapshot: Snapshot) -> str:
    """A picture stays where it was, beside the drawing."""
    description = snapshot.description or ""
    is_due = snapshot.is_finished and snapshot.reveal and snapshot.reveal.word
    return description if is_due and not is_picture(description) else ""


def _word_lines(snapshot: Snapshot) -> list[Node | None]:
    """The blanks show the word. Here it is only for those who can't see them."""
    if not (snapshot.reveal and snapshot.reveal.word):
        return []
    meaning, language = meaning_of(snapshot), snapshot.board.alphabet.code
    is_long = len(meaning) > LONG_DESCRIPTION
    return [
        h(
            "p",
            snapshot.reveal.spelling,
            data_testid="spelling",
            lang=language,
            translate="no",
            class_="unseen",
        ),
        h("p", meaning, data_testid="meaning", data_long=is_long, dir="auto") if meaning else None,
    ]


def _asides(snapshot: Snapshot) -> list[Node]:
    asides = list(snapshot.asides)
    if snapshot.can_be_reviewed:
        asides.append(
            Offer(tr("Replay the dodges") if snapshot.tally else tr("Review"), "open", "review")
        )
    if snapshot.reveal:  # online, the word may still be on its way
        asides.append(Offer(tr("Download record"), "records:download"))
    return [offer_button(offer, class_="link") for offer in asides]


def ending_view(snapshot: Snapshot) -> View:
    if not snapshot.is_finished:
        return {"ending": marked(hidden=True)}
    headline, sentence = outcome(snapshot)
    buttons = [offer_button(offer, class_="primary", id="onward") for offer in snapshot.offers[:1]]
    buttons += map(offer_button, snapshot.offers[1:])
    if snapshot.can_be_shared and not snapshot.mode.is_for_children:
        buttons.append(button(tr("Share"), "share:share"))
    if snapshot.streak > 1:
        sentence = tr_count("{count} win in a row.", "{count} wins in a row.", snapshot.streak)
    return {
        "ending": marked(hidden=False),
        "result": fill(
            h("h2", headline, key=snapshot.game_id),
            *_word_lines(snapshot),
            h("p", sentence, class_="quiet") if sentence else None,
            _checked(snapshot),
        ),
        "next-steps": fill(*buttons),
        "asides": fill(*_asides(snapshot)),
    }
