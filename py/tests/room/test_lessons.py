"""A lesson's policy, between bare sides."""

from dataclasses import replace

import pytest

from hangman.engine.spelling import Entry
from hangman.room import messages
from hangman.room.course import Course
from hangman.room.owner import OwnerSide
from hangman.runs.choices import LessonChoices
from hangman.runs.lesson import Lesson
from hangman.runs.word_list import WordList
from network import Network
from room.test_protocol import make

PETS = WordList(name="Pets", entries=(Entry("cat", "purrs"), Entry("emu", "a bird")))


def started(*names, words=PETS, is_together=True, seconds=0):
    network = Network()
    teacher = network.start(OwnerSide, Lesson(words, LessonChoices(order="listed")))
    network.run()
    pupils = [network.guest(teacher.room.code, name) for name in names]
    teacher.teach(lambda course: course.set_pace(is_together=is_together, seconds=seconds))
    teacher.teach(Course.next_word)
    network.run()
    return network, teacher, *pupils


def logs(teacher):
    return {run.name: run.logs for run in teacher.side.course.results()}


@pytest.mark.parametrize("ended_by", ["timer", "teacher"])
def test_only_the_timer_makes_an_unfinished_word_a_miss(ended_by):
    network, teacher, ada, bob = started("Ada", "Bob", seconds=30)
    make(network, ada, "c a t")
    make(network, bob, "c")
    network.run(35) if ended_by == "timer" else teacher.teach(Course.close_word)
    teacher = network.reload(teacher)
    teacher.teach(Course.end)
    network.run(15)
    won, played, missed = bob.room.pupil.lesson.summary
    if ended_by == "timer":
        assert (won, played, missed.entries) == (0, 1, PETS.entries[:1])
        assert logs(teacher) == {"Ada": ("cat", ""), "Bob": ("c.", "")}
    else:
        assert (won, played, missed.entries) == (0, 0, ())
        assert logs(teacher) == {"Ada": ("cat", "")}


def test_a_lesson_at_their_own_pace_waits_for_the_teacher_to_end_it():
    network, teacher, ada = started("Ada", is_together=False)
    for word in ("cat", "emu"):
        make(network, ada, f"!{word}")
        network.run()
        ada.move_on()
        network.run()
    assert ada.room.pupil.lesson.summary[:2] == (2, 2)
    network.run(60)
    assert network.guest(teacher.room.code, "Bob").room.guessing.number == 1


def test_a_guess_is_answered_to_its_sender_alone_and_reveals_nothing():
    network, teacher, ada, bob = started("Ada", "Bob")
    make(network, bob, "!cat")
    make(network, ada, "c a")
    before = len(teacher.transport.sent)
    [link] = ada.transport.links
    move = messages.Move(1, 2, messages.Guess("t"))
    teacher.on_text(
        link, messages.encode(messages.decode(ada.transport.sent[-1])._replace(move=move))
    )
    [answer] = map(messages.decode, teacher.transport.sent[before:])
    assert (len(answer.news.clues), answer.news.revealed) == (3, None)


def test_the_longest_summary_fits_in_a_message():
    words = [f"{'x' * 96} {number}" for number in range(100)]
    long = replace(PETS, entries=tuple(Entry(word, "?" * 300) for word in words))
    network, teacher, ada = started("Ada", words=long, seconds=1)
    for _ in words:
        network.run(9, until=lambda: teacher.room.lesson.word.written)
        teacher.teach(Course.next_word)
    network.run()
    _, played, missed = ada.room.pupil.lesson.summary
    assert (ada.room.ending, played) == ("finished", 100)
    assert 50 < len(missed.entries) < 100
