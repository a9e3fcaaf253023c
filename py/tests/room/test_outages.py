"""Links that are cut, pages that freeze or reload, and people who are away."""

import itertools
import random

import pytest

from hangman.room.events import Ended, Opened
from hangman.room.guest import GuestSide
from hangman.room.messages import GUEST, OWNER
from hangman.room.timing import ABSENCE, JOIN_LIMIT, OUTAGE_LIMIT
from hangman.ui.features.online.game_snapshot import game_snapshot
from helpers import classic, guesses
from network import Network, sealed
from room.test_protocol import (
    changed_answer,
    changed_hash,
    false_miss,
    fewer_lives,
    hidden_occurrence,
    invented_guess,
    make,
    rewriting,
    room,
    swapped_word,
    verdict,
)

FAULTS = ["is_mute", "is_cut_off", "is_frozen", "reload"]
# Through a whole heartbeat, on its ticks and between them.
PHASES = [0, 0.005, 0.7, 1, 1.995]


class Pair:
    """Two players, one of whom is guessing “banana”."""

    def __init__(self, seed, guesser):
        self.network = network = Network(seed)
        self.ends = dict(zip((OWNER, GUEST), room(network, lives=12), strict=True))
        self.roles = guesser, GUEST if guesser == OWNER else OWNER
        if guesser == OWNER:
            self.guesser.end_round()
            self.guesser.ask_for_round(GUEST)
            network.run()
            self.setter.set_word(sealed("banana", 12))
        network.run()
        network.repeat, network.delay = 0.2, seed % 3 * 0.6

    guesser = property(lambda self: self.ends[self.roles[0]])
    setter = property(lambda self: self.ends[self.roles[1]])

    def outage(self, role, fault, phase, seconds):
        def begin():
            transport = self.ends[role].transport
            transport.stop() if fault == "reload" else setattr(transport, fault, True)

        def end():
            transport = self.ends[role].transport
            if fault == "reload":
                self.ends[role] = self.network.reload(self.ends[role])
                self.ends[role].transport.tamper = transport.tamper
            transport.is_mute = transport.is_cut_off = False
            transport.thaw()

        self.network.later(phase, begin)
        self.network.later(phase + seconds, end)

    def is_running(self, end):
        return end.transport in self.network.ends and not end.transport.is_frozen


@pytest.mark.parametrize("seconds", [10, 60, 240])
@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize("at_fault", [OWNER, GUEST])
@pytest.mark.parametrize("guesser", [OWNER, GUEST])
def test_an_outage_is_never_a_verdict_and_no_guess_is_lost_or_doubled(
    guesser, at_fault, fault, seconds
):
    for seed, phase in enumerate(PHASES):
        pair, rng = Pair(seed, guesser), random.Random(f"{seed}{fault}{seconds}")
        network, typed = pair.network, []
        moves = rng.sample(["a", "n", "z", "q", "x", "!bandit", "!cabana"], 7)

        def type_one(pair=pair, moves=moves, typed=typed):
            if pair.is_running(pair.guesser):
                typed.append(moves.pop())
                pair.guesser.guess(guesses(typed[-1])[0])

        pair.outage(at_fault, fault, phase, seconds)
        for moment in (0, phase, phase + seconds - 0.3, *(rng.random() * seconds for _ in "1234")):
            network.later(moment, type_one)
        for second in range(seconds + 25):
            network.run()
            if pair.is_running(pair.guesser):
                stage = game_snapshot(pair.guesser.room, "")
                assert stage.takes_guesses
                assert len(stage.board.clues) + len(stage.queued) == len(typed)
                if 15 < second < seconds - 1 and stage.queued:
                    assert str(stage.waiting).startswith("Reconnecting")
        assert (stage.waiting, stage.queued) == ("", ())
        make(network, pair.guesser, "!banana")
        assert verdict(network, pair.guesser).status == "verified"
        expected = classic("banana", " ".join([*typed, "!banana"]), lives=12)
        assert pair.guesser.room.guessing.board == pair.setter.room.players[0].board == expected


@pytest.mark.parametrize("fault", FAULTS)
@pytest.mark.parametrize(
    "lie",
    [
        swapped_word,
        false_miss,
        hidden_occurrence,
        changed_hash,
        fewer_lives,
        changed_answer,
        invented_guess,
    ],
)
def test_no_lie_slips_through_an_outage(lie, fault):
    for seed, (at_fault, phase) in enumerate(itertools.product((OWNER, GUEST), PHASES)):
        pair = Pair(seed, GUEST)
        pair.setter.transport.tamper = rewriting(lie)
        pair.outage(at_fault, fault, phase, 10)
        for guess in guesses("z a n"):
            pair.guesser.guess(guess)
        pair.network.run(30)
        pair.setter.end_round()
        assert verdict(pair.network, pair.guesser).status == "contradicted"


@pytest.mark.parametrize("frozen", [OWNER, GUEST])
def test_a_page_frozen_almost_to_the_limit_does_not_take_the_backlog_for_a_flood(frozen):
    pair = Pair(0, GUEST)
    pair.outage(frozen, "is_frozen", 0, OUTAGE_LIMIT - 20)
    pair.network.run(OUTAGE_LIMIT)
    make(pair.network, pair.guesser, "!banana")
    assert verdict(pair.network, pair.guesser).status == "verified"


@pytest.mark.parametrize("guesser", [OWNER, GUEST])
def test_the_limit_makes_an_outage_unverified(guesser):
    pair = Pair(0, guesser)
    pair.setter.transport.stop()
    pair.network.run(OUTAGE_LIMIT - 5)
    assert game_snapshot(pair.guesser.room, "").takes_guesses
    pair.network.run(10)
    assert game_snapshot(pair.guesser.room, "").reveal.verdict.status == "unverified"


@pytest.mark.parametrize("fault", ["is_cut_off", "is_frozen", "reload"])
def test_a_guest_who_finds_the_owner_away_waits_and_gets_in(fault):
    owner = (network := Network()).owner()
    owner.transport.stop() if fault == "reload" else setattr(owner.transport, fault, True)
    guest = network.start(GuestSide, owner.room.code)
    network.run(7)
    assert guest.room.held_up
    network.run(JOIN_LIMIT - 30)
    owner.transport.is_cut_off = False
    network.reload(owner) if fault == "reload" else owner.transport.thaw()
    network.run(16, until=lambda: guest.saw(Opened))


@pytest.mark.parametrize("cause", ["unknown", "blocked"])
def test_a_wait_names_its_likely_cause_early_and_ends_with_it(cause):
    owner = (network := Network()).owner()
    network.has_paths = False
    guest = network.start(GuestSide, "AAAA" if cause == "unknown" else owner.room.code)
    network.run(14)
    assert guest.room.held_up == cause
    network.run(JOIN_LIMIT)
    assert guest.saw(Opened | Ended) == [Ended(cause)]


def a_class(size):
    owner = (network := Network()).owner(is_class=True)
    return network, owner, [network.guest(owner.room.code) for _ in range(size)]


def next_word(network, owner, word):
    owner.end_round()
    owner.ask_for_round(OWNER)
    owner.set_word(sealed(word))
    network.run()


def test_after_a_stall_each_pupil_has_dialled_few_times_and_keeps_one_link():
    network, owner, pupils = a_class(30)
    owner.transport.is_frozen = True
    network.run(70)
    assert max(len(pupil.transport.dials[1:]) for pupil in pupils) <= 9
    owner.transport.thaw()
    assert network.guest(owner.room.code).saw(Opened)
    network.run(20)
    assert len(owner.transport.links) == 31
    assert {player.presence for player in owner.room.players} == {"here"}


def test_an_absent_pupil_holds_up_no_round_and_is_told_every_word_that_they_missed():
    network, owner, (absent, *others) = a_class(5)
    absent.transport.stop()
    words = ["banana", *(f"cat{letter}" for letter in "abcdefghijklmn")]
    for word, following in zip(words, [*words[1:], "dog"], strict=True):
        for pupil in others:
            pupil.guess(guesses(f"!{word}")[0])
        network.run(ABSENCE + 5 if word == "banana" else 1, until=lambda: owner.room.turn_is_over)
        next_word(network, owner, following)
    network.reload(owner)
    absent = network.reload(absent)
    network.run(30)
    assert (absent.room.doubts, network.reload(absent).room.missed) == ((), tuple(words))
    assert {pupil.room.missed for pupil in others} == {()}
    assert network.guest(owner.room.code).room.missed == ()


def test_a_lie_is_caught_by_a_reveal_that_comes_rounds_later():
    network, owner, [pupil] = a_class(1)
    owner.transport.tamper = rewriting(false_miss)
    make(network, pupil, "n")
    owner.transport.tamper, pupil.transport.is_cut_off = str, True
    for word in ("cat", "dog", "emu"):
        next_word(network, owner, word)
    pupil.transport.is_cut_off = False
    network.run(20)
    assert [doubt.status for doubt in pupil.room.doubts] == ["contradicted"]


@pytest.mark.parametrize("fault", ["is_cut_off", "is_frozen"])
def test_the_owners_own_outage_makes_nobody_absent(fault):
    network, owner, (quick, slow) = a_class(2)
    make(network, quick, "!banana")
    setattr(owner.transport, fault, True)
    slow.transport.is_cut_off = True
    network.run(120)
    owner.transport.is_cut_off = False
    owner.transport.thaw()
    network.run(10)
    slow.transport.is_cut_off = False
    make(network, slow, "!banana")
    assert slow.room.guessing.board.outcome == "won"


def test_a_frozen_pupil_is_not_flooded_by_a_busy_class():
    network, owner, (frozen, *_) = a_class(2)
    frozen.transport.is_frozen = True
    for _ in range(120):
        next_word(network, owner, "cat")
    frozen.transport.thaw()
    network.run(20)
    assert (frozen.room.ending, frozen.room.guessing.number) == (None, 121)
