"""The list of unfinished games, and the way back to the last finished one."""

from typing import NamedTuple

from hangman.engine.board import Board
from hangman.model.days import day_name
from hangman.model.modes import Mode
from hangman.model.offer import Offer
from hangman.model.par import counted_lives
from hangman.runs.run import Run
from hangman.text import Readable, joined, tr, tr_count
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, button, fill, h, marked, remembered


class Row(NamedTuple):
    title: Readable
    face: Node
    resume: Offer
    forget: Offer


def game_row(game_id: str, title: Readable, label: str, board: Board) -> Row:
    resume = tr("Resume {title}, {lives} left", title=title, lives=counted_lives(board.lives))
    return Row(
        title,
        h("code", wording.shortened(label), lang=board.alphabet.code),
        Offer(resume, "unfinished:resume", game_id),
        Offer(tr("Forget {title}", title=title), "unfinished:delete", game_id),
    )


def lesson_row(mode: Mode, id: str, run: Run) -> Row:
    title = joined(
        " · ", [tr("{mode}: {category}", mode=mode.title, category=run.lesson.words.name), run.name]
    )
    run = run.onward()
    place: Readable = tr("Word {place} of {size}", place=run.place[0], size=run.place[1])
    if run.is_over:
        place = tr("Done. Send your link")
    elif run.is_spelling:
        place = joined(" · ", [tr("Spell it"), place])
    due = tr("Due {day}", day=day_name(run.lesson.due)) if run.lesson.due else None
    standing = joined(" · ", [place if run.id else tr("Not started"), due])
    return Row(
        title,
        h("b", standing),
        Offer(
            tr("Resume {title}, {place}", title=title, place=standing), f"{mode.feature}:resume", id
        ),
        Offer(tr("Forget {title}", title=title), "unfinished:delete-run", f"{mode.name} {id}"),
    )


def _row(title: Readable, face: Node, resume: Offer, forget: Offer) -> Node:
    shown = h("span", face, h("small", title), aria_hidden=True)
    return h(
        "li",
        button(h("span", h("span", resume.label, class_="unseen"), shown), *resume[1:]),
        button("×", *forget[1:], aria_label=forget.label, class_="close"),
    )


@remembered
def unfinished_view(rows: tuple[Row, ...], last_finished: str, due: int) -> View:
    label = tr("Your last game")
    reopen = button(label, "unfinished:resume", last_finished, class_="link")
    waiting = tr_count("{count} word to try again", "{count} words to try again", due)
    practise = button(tr("My tricky words"), "tricky:start")
    return {
        "tricky-card": fill(practise, h("p", waiting, class_="quiet"), hidden=not due),
        "unfinished": marked(hidden=not rows),
        "unfinished-list": fill(*(_row(*row) for row in rows)),
        "last-game": fill(reopen if last_finished else None),
    }
