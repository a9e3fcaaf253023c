"""The stage, put together from its parts."""

from typing import NamedTuple

from hangman.engine.alphabet import ENGLISH, capital
from hangman.engine.board import Board
from hangman.engine.spelling import is_picture
from hangman.model.modes import MODES
from hangman.model.par import forecast
from hangman.model.preferences import Preferences
from hangman.model.site import Site
from hangman.model.snapshot import Snapshot, Tally
from hangman.model.sources import PackWords
from hangman.model.word_files import WordFiles
from hangman.text import Readable, Text, joined, tr, tr_count, tr_in
from hangman.ui.features.play.blanks import blanks
from hangman.ui.features.play.drawing import drawing_view
from hangman.ui.features.play.ending import LONG_DESCRIPTION, ending_view, meaning_of, outcome
from hangman.ui.features.play.proof_card import proof_card
from hangman.ui.features.play.rack import rack_view
from hangman.ui.features.play.voice import voice_view
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, button, fill, h, marked, remembered
from hangman.ui.views.proof import STATUS_NAMES

# Past this length, a phone needs smaller type.
_LONG_TITLE = 30
# What a child's page must not even hold.
FOR_A_CHILD = dict.fromkeys(("seal", "proof-body", "asides"), fill()) | {
    "proof": marked(hidden=True)
}


class PlayState(NamedTuple):
    remark: Readable = ""
    # Counted, so that a screen reader says the same remark again.
    remarks: int = 0
    # On a touch screen the rack types the call, so no system keyboard covers the board.
    is_spelling: bool = False
    shell: str = "linux"
    is_proof_open: bool = False


@remembered
def _title(title: Readable, category: Readable) -> Node:
    whole = (
        tr("{mode}: {category}", mode=title, category=h("b", category, dir="auto"))
        if category
        else title
    )
    return fill(whole, data_long=len(f"{title}{category}") > _LONG_TITLE)


def _lives_left(board: Board, number: Node | int) -> Text:
    return tr_count("{number} life left", "{number} lives left", board.lives, number=number)


def _misses(board: Board) -> Node:
    shown = [
        h("s", wording.shortened(g.text)) if g.is_call else capital(g.text, board.alphabet)
        for g in board.misses
    ]
    return fill(*(h("li", miss, lang=board.alphabet.code) for miss in shown))


def _tally(tally: Tally | None) -> Node:
    if tally is None:
        return fill()
    kept = h("b", str(tally.host), data_testid="survivors-host")
    public = h("b", str(tally.public), data_testid="survivors-public")
    if tally.public == tally.host:
        check = tr("recounted: {number} ✓", number=public)
    else:
        check = tr("recounted: {number} ✗ differs", number=public)
    left = tr_count("{number} word left", "{number} words left", tally.host, number=kept)
    return fill(h("p", left), h("p", check, class_="quiet"))


def _seal(snapshot: Snapshot) -> Node:
    """The whole hash, from before the first guess."""
    for label, digest, testid in (
        (tr_in("beside a hash", "cut"), snapshot.awaits_cut and snapshot.cut_hash, "cut-hash"),
        (tr_in("beside a hash", "words"), snapshot.tally and snapshot.pool_hash, "pool-hash"),
        (tr_in("beside a hash", "sealed"), snapshot.commitment, "commitment"),
    ):
        if digest:
            return fill(h("span", label), h("code", digest, data_testid=testid))
    return fill(STATUS_NAMES["unverified"])


def _unusual_rules(board: Board) -> Readable:
    alphabet = None if board.alphabet == ENGLISH else board.alphabet.name
    sudden = tr("a wrong word loses the game") if board.rules.sudden_death else None
    return joined(" · ", [alphabet, sudden])


def _answer(snapshot: Snapshot) -> Readable:
    clue, tally = snapshot.board.clues[-1], snapshot.tally
    alphabet = snapshot.board.alphabet
    answer = wording.result(clue, alphabet)
    if not clue.guess.is_call:
        letter = h("b", capital(clue.guess.text, alphabet), lang=alphabet.code)
        answer = answer.given(letter=letter)
    if tally is None or not tally.dropped or snapshot.is_finished:
        return answer
    split = tr_count(
        "{host} kept {count} word and let {dropped} go.",
        "{host} kept {count} words and let {dropped} go.",
        tally.host,
        host=MODES[snapshot.host].title,
        dropped=tally.dropped,
    )
    return joined(" ", [answer, split])


def _message(snapshot: Snapshot, files: WordFiles) -> Readable:
    if snapshot.waiting:
        return snapshot.waiting
    if snapshot.board.clues:
        return _answer(snapshot)
    if snapshot.reveal or snapshot.awaits_cut:
        return ""
    if snapshot.watching:
        return tr("{name} is thinking…", name=snapshot.watching)
    if snapshot.mode.opening_line:
        return snapshot.mode.opening_line
    par: Readable = ""
    if snapshot.settings and snapshot.mode.dodges:
        par = forecast(files, snapshot.settings, dealt=snapshot.word_file).text
    return par or tr("Pick a letter, or type one.")


def _announcement(snapshot: Snapshot, message: Readable) -> Readable:
    board = snapshot.board
    pattern, lives = wording.spoken_pattern(board), _lives_left(board, board.lives)
    state = tr("{pattern}. {lives_left}.", pattern=pattern, lives_left=lives)
    reveal = snapshot.reveal
    word = tr("The word: {pattern}", pattern=reveal.spelling) if reveal and reveal.word else None
    return joined(" ", [message, state, *(outcome(snapshot) if snapshot.is_finished else ()), word])


def _description(snapshot: Snapshot) -> Node:
    description = snapshot.description
    if description is None or meaning_of(snapshot):
        return fill()
    if not description:
        return fill(button(tr("Show the clue"), "play:show-description", class_="link"))
    picture, _, name = description.partition(" ")
    if name and isinstance(snapshot.source, PackWords) and is_picture(picture):
        return fill(h("p", picture, h("small", name), class_="picture-clue"))
    kind = "picture-clue" if is_picture(description) else "written-clue"
    return fill(
        h("p", description, class_=kind, dir="auto", data_long=len(description) > LONG_DESCRIPTION)
    )


@remembered
def play_view(
    snapshot: Snapshot, state: PlayState, preferences: Preferences, site: Site, files: WordFiles
) -> View:
    board, message = (
        snapshot.board,
        joined(" ", [snapshot.waiting, state.remark]) or _message(snapshot, files),
    )
    is_said = not snapshot.is_finished or snapshot.waiting or state.remark
    moment = f"{snapshot.game_id} {len(board.clues)} {state.remarks}"
    return {
        "title": _title(snapshot.title, snapshot.category),
        "change-game": marked(hidden=not snapshot.mode.about),
        "rules": fill(_unusual_rules(board)),
        "lives": fill(_lives_left(board, h("b", str(board.lives), key=board.lives))),
        "misses": _misses(board),
        "tally": _tally(snapshot.tally),
        "clue": _description(snapshot),
        "seal": _seal(snapshot),
        "blanks": blanks(snapshot),
        "message": fill(message if is_said else None, data_remark=bool(state.remark)),
        "announcer": fill(h("span", _announcement(snapshot, message), key=moment)),
        "controls": marked(
            hidden=snapshot.is_finished or snapshot.awaits_cut, inert=bool(snapshot.watching)
        ),
        "hint-row": marked(data_offered=snapshot.allows_hint),
        "cut": marked(hidden=not snapshot.awaits_cut),
        "give-up": marked(
            hidden=not (snapshot.settings and snapshot.is_under_way) or bool(snapshot.watching)
        ),
        "proof-body": proof_card(snapshot, state.shell),
        "proof": marked(hidden=not state.is_proof_open),
        "open-proof": marked(
            hidden=snapshot.mode.is_for_children, aria_expanded=state.is_proof_open
        ),
        **ending_view(snapshot),
        **voice_view(snapshot),
        **drawing_view(board, site.pictures),
        **rack_view(snapshot, preferences.rack, state.is_spelling),
    }
