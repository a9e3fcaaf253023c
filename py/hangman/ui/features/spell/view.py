"""The question, the verdict, and the end of a run."""

from typing import NamedTuple

from hangman.engine.spelling import is_picture
from hangman.runs.run import Summary
from hangman.runs.spelling import TRIES, gapped
from hangman.text import Readable, tr, tr_count
from hangman.ui.features.spell.keys import keyboard
from hangman.ui.features.spell.marking import lined_up
from hangman.ui.spelling_work import Task
from hangman.ui.views.markup import Node, View, button, fill, h, marked, remembered
from hangman.ui.views.summary import practise_button, summary_parts


def _clue(task: Task) -> str:
    return task.entry.description * (task.lesson.choices.description != "never")


class Asking(NamedTuple):
    """How far one word has got. `has_voice` is None until the device has been asked."""

    has_voice: bool | None = None
    is_covered: bool = False
    is_copied: bool = False
    miscopied: str = ""
    is_shifted: bool = False

    def shows_the_word(self, task: Task) -> bool:
        """With neither a voice nor a clue, it is looked at, covered and typed."""
        is_needed = self.has_voice is False and not _clue(task)
        return is_needed and not self.is_covered and task.outcome == "waiting"

    def is_done(self, task: Task) -> bool:
        is_copied = self.is_copied or bool(task.live and task.live.is_copied)
        return task.outcome in ("won", "passed") or is_copied


class Ending(NamedTuple):
    summary: Summary
    is_for_a_child: bool


def _question(task: Task) -> Node | None:
    if not (clue := _clue(task)):
        return None
    if is_picture(clue):
        return h("p", clue, class_="picture-clue")
    shown = gapped(clue, task.entry) if task.outcome == "waiting" else clue
    return h("p", shown, class_="written-clue", dir="auto", data_testid="spell-clue")


def _against(task: Task, typed: str) -> Node:
    columns = (
        h("span", h("b", right or " "), h("i", theirs or "·"), data_wrong=not is_same)
        for right, theirs, is_same in lined_up(task.lesson, task.entry, typed)
    )
    said = tr("The word is {word}. You typed {typed}.", word=task.entry.written, typed=typed)
    return h("div", *columns, class_="against", role="img", aria_label=said)


def _answer(task: Task, asking: Asking) -> tuple[Node | None, Readable]:
    word = h("p", task.entry.written, class_="spelt", data_testid="spell-word")
    if task.outcome == "passed":
        return word, tr("This word has ended.")
    if asking.is_done(task):
        return word, tr("✓ Right!") if task.outcome == "won" else tr("That’s it.")
    if task.outcome == "lost":
        return _against(task, asking.miscopied or task.tries[-1]), tr(
            "This is how it is spelt. Now copy it."
        )
    if asking.shows_the_word(task):
        return word, tr("Look at it well. Then cover it, and type it.")
    if asking.has_voice is None and not (_clue(task) or task.tries):
        return None, tr("Getting ready…")
    if not task.tries:
        # A picture alone could have several names.
        if asking.has_voice is False and is_picture(_clue(task)):
            return None, tr(
                "Type the word. It starts with “{letter}”.", letter=task.entry.written[0]
            )
        return None, tr("Type the word.")
    left = tr_count(
        "Not quite. {count} try left.", "Not quite. {count} tries left.", TRIES - len(task.tries)
    )
    return h("p", h("s", task.tries[-1]), class_="spelt tried"), left


def _onward(task: Task) -> Readable:
    if task.live:
        return task.live.onward
    return tr("Finish") if task.place[0] == task.place[1] else tr("Next word")


def _status(task: Task, is_done: bool) -> Readable:
    if task.live is None:
        return ""
    waiting = (
        tr("Waiting for the next word…")
        if task.place[0] < task.place[1]
        else tr("That was the last word.")
    )
    return task.live.status or (waiting if is_done and not task.live.onward else "")


@remembered
def spell_view(task: Task, asking: Asking, is_projected: bool, is_for_a_child: bool) -> View:
    lesson, is_done, is_looking = task.lesson, asking.is_done(task), asking.shows_the_word(task)
    place = tr("Word {place} of {size}", place=task.place[0], size=task.place[1])
    answer, remark = _answer(task, asking)
    language, live, onward = lesson.words.alphabet.code, task.live, _onward(task)
    return {
        "screen-spell": marked(hidden=False, data_projected=is_projected, data_done=is_done),
        "spell-title": fill(h("bdi", lesson.words.name or tr("Spell it")), h("span", " · ", place)),
        "spell-timer": fill(live and live.timer, hidden=not (live and live.timer)),
        "spell-status": fill(_status(task, is_done)),
        "spell-question": fill(_question(task), lang=language),
        "spell-say": marked(hidden=not asking.has_voice),
        "spell-answer": fill(answer, lang=language),
        "spell-remark": fill(h("span", remark, key=f"{task.place} {len(task.tries)}")),
        "spell-cover": marked(hidden=not is_looking),
        "spell-form": marked(hidden=is_done or is_looking, lang=language),
        "spell-keys": fill(*keyboard(lesson, live.letters if live else "", asking.is_shifted)),
        "spell-next": fill(onward, hidden=not (is_done and onward)),
        "spell-skip": marked(hidden=not is_projected or is_done),
        "spell-leave": marked(hidden=not (is_projected or is_for_a_child)),
        "spell-word": marked(hidden=False),
        "game": marked(
            data_state=task.outcome.replace("waiting", "playing").replace("passed", "lost"),
            data_screen="spell",
            data_mode="spell",
            data_lives=TRIES - len(task.tries) + (task.outcome == "won"),
        ),
        "spell-ending": fill(hidden=True),
    }


@remembered
def ending_view(ending: Ending) -> View:
    summary, is_for_a_child = ending
    more = button(tr("Five more"), "spell:kids", class_="primary") if is_for_a_child else None
    practise = practise_button(summary, "spell:practise", None if more else "primary")
    leave = button(tr("Back to the game") if is_for_a_child else tr("Word lists"), "spell:leave")
    return {
        "spell-title": fill(summary.missed.name or tr("Spell it")),
        "spell-timer": fill(hidden=True),
        "spell-word": marked(hidden=True),
        "spell-ending": fill(
            *summary_parts(summary), h("div", more, practise, leave, class_="buttons"), hidden=False
        ),
    }
