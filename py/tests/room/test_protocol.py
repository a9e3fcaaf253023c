import json
import random

import pytest

from hangman.engine.codec import to_json
from hangman.engine.errors import InputError
from hangman.room import codes, messages
from hangman.room.events import Ended, Finished, MissedRound, Opened, Stop, TurnedAway
from hangman.room.guest import GuestSide
from hangman.room.messages import GUEST, OWNER
from hangman.room.owner import OwnerSide
from hangman.room.timing import JOIN_LIMIT
from hangman.text import Text
from helpers import classic, guesses, seeded_entropy
from network import Network, sealed


def room(network, **options):
    owner = network.owner(**options)
    return owner, network.guest(owner.room.code, "Ada")


def unanswered(side):
    return side.room.guessing.queued


def make(network, side, text):
    for guess in guesses(text):
        side.guess(guess)
    network.run(120, until=lambda: side.room.guessing.verdict or not unanswered(side))


def verdict(network, side):
    network.run(120, until=lambda: side.room.guessing.verdict)
    return side.room.guessing.verdict


def test_word_and_nonce_stay_with_the_owner_until_the_round_is_over():
    network = Network()
    owner, guest = room(network)
    opening = sealed("banana").opening
    assert (guest.room.guessing.board.pattern, guest.room.guessing.commitment) == (
        "______",
        opening.commitment,
    )
    make(network, guest, "a z !bandit n")
    sent = " ".join(owner.transport.sent)
    assert "banana" not in sent
    assert opening.nonce not in sent
    assert owner.room.setting.opening is None
    assert "banana" not in repr(owner.room)
    make(network, guest, "b")
    assert verdict(network, guest).status == "verified"


@pytest.mark.parametrize("seed", range(40))
def test_no_guess_is_lost_or_charged_twice_on_a_bad_network_with_reloads(seed):
    network, rng = Network(seed), random.Random(seed)
    owner, guest = room(network, lives=12)
    network.drop, network.repeat, network.delay = 0.3, 0.3, 4
    moves = [*rng.sample(["a", "n", "z", "q", "x", "w", "!bandit", "!cabana"], 8), "b"]
    for move in moves:
        guest.guess(guesses(move)[0])
        network.run(rng.randint(0, 3))
        if rng.random() < 0.2:
            guest = network.reload(guest)
        if rng.random() < 0.2:
            owner = network.reload(owner)
    assert verdict(network, guest).status == "verified"
    expected = classic("banana", " ".join(moves), lives=12)
    assert guest.room.guessing.board == owner.room.players[0].board == expected


@pytest.mark.parametrize("seed", range(10))
def test_rematch_and_swap_on_a_bad_network(seed):
    network = Network(seed)
    owner, guest = room(network)
    network.drop, network.repeat, network.delay = 0.3, 0.3, 3
    code, sides = owner.room.code, {OWNER: owner, GUEST: guest}
    make(network, guest, "!banana")
    guesser = guest
    for asker, setter, word in [
        (OWNER, OWNER, "yak"),
        (GUEST, GUEST, "dog"),
        (GUEST, GUEST, "emu"),
        (OWNER, OWNER, "fox"),
    ]:
        assert verdict(network, guesser).status == "verified"
        network.run(60, until=lambda: owner.room.turn_is_over and guest.room.turn_is_over)
        sides[asker].ask_for_round(setter)
        network.run(60, until=lambda setter=setter: sides[setter].room.must_set_word)
        sides[setter].set_word(sealed(word))
        guesser = guest if setter == OWNER else owner
        network.run(
            60,
            until=lambda g=guesser: (
                g.room.guessing and g.room.guessing.number == owner.room.turn.number
            ),
        )
        assert word not in " ".join(sides[setter].transport.sent[-3:])
        make(network, guesser, f"z !{word}")
        assert (guesser.room.guessing.board.pattern, guesser.room.guessing.board.lives) == (word, 5)
    assert owner.room.code == code


def rewriting(change):
    def tamper(text):
        data = json.loads(text)
        if data.get("news"):
            change(data["news"])
            data["missed"] = []
        return json.dumps(data)

    return tamper


def swapped_word(news):
    if news["revealed"]:
        news["revealed"]["word"] = "cabana"


def false_miss(news):
    for clue in news["clues"]:
        if clue.get("letter") == "n":
            clue.update(positions=[], shows="")


def hidden_occurrence(news):
    for clue in news["clues"]:
        if clue.get("letter") == "a":
            clue.update(positions=[1, 3], shows="aa")


def changed_hash(news):
    if len(news["clues"]) >= 2:
        news["commitment"] = "0" * 64


def fewer_lives(news):
    if news["clues"]:
        news["rules"]["lives"] = 2


def changed_answer(news):
    if len(news["clues"]) >= 2:
        news["clues"][0].update(positions=[0], shows="z")


def invented_guess(news):
    if len(news["clues"]) >= 1:
        news["clues"][1:] = [{"letter": "q", "positions": [], "shows": ""}]


def impossible_answer(news):
    for clue in news["clues"][:1]:
        clue.update(positions=[60], shows="z")


def quoted_reveal(news):
    if news["revealed"]:
        news["revealed"]["word"] = "'; echo <b>banana</b> '"


@pytest.mark.parametrize(
    ("lie", "turn"),
    [
        (swapped_word, None),
        (false_miss, 3),
        (hidden_occurrence, 2),
        (changed_hash, 2),
        (fewer_lives, 1),
        (changed_answer, 1),
        (invented_guess, 2),
        (impossible_answer, 1),
        (quoted_reveal, None),
    ],
)
def test_a_dishonest_owner_is_contradicted_and_a_reload_does_not_forgive_it(lie, turn):
    network = Network()
    owner, guest = room(network)
    owner.transport.tamper = rewriting(lie)
    make(network, guest, "z a n")
    owner.end_round()
    found = verdict(network, guest)
    assert (found.status, found.turn) == ("contradicted", turn)
    assert isinstance(found.reason, Text)
    assert network.reload(network.reload(guest)).room.guessing.verdict == found
    assert (guest.room.guessing.opening is None) == (
        lie not in (swapped_word, false_miss, hidden_occurrence)
    )


def test_a_guest_who_was_away_for_the_reveal_still_checks_that_round():
    network = Network()
    owner, guest = room(network)
    make(network, guest, "a")
    network.has_paths = False
    owner.end_round()
    owner.ask_for_round(OWNER)
    owner.set_word(sealed("cat"))
    network.has_paths = True
    network.run(20, until=lambda: guest.saw(MissedRound))
    [missed] = guest.saw(MissedRound)
    assert (missed.verdict.status, guest.room.guessing.board.pattern) == ("verified", "___")


def test_play_survives_the_brokers_death_and_a_long_outage():
    network = Network()
    _, guest = room(network)
    network.has_broker = network.has_paths = False
    guest.guess(guesses("!banana")[0])
    network.run(40)
    assert guest.room.players[0].presence == "gone"
    network.has_paths = True
    assert verdict(network, guest).status == "verified"


@pytest.mark.parametrize("cause", ["locked", "version", "broker"])
def test_a_failed_join_names_its_cause_within_15_seconds(cause):
    network = Network()
    owner = network.owner()
    owner.set_admission(is_class=False, is_locked=cause == "locked")
    if cause == "version":
        owner.transport.tamper = lambda text: text.replace('"version":2', '"version":3')
    network.has_broker = cause != "broker"
    assert network.guest(owner.room.code).saw(Opened | Ended) == [Ended(cause)]


def test_an_owner_with_no_broker_gives_up_within_15_seconds():
    network = Network()
    network.has_broker = False
    owner = network.start(OwnerSide)
    network.run(15, until=lambda: owner.events[-2:] == [Stop(), Ended("broker")])


def test_a_taken_code_is_drawn_again():
    network = Network()
    first = network.owner()
    network.rng.seed(0)
    second = network.start(OwnerSide)
    assert second.room.code == first.room.code
    network.run(2, until=lambda: second.saw(Opened))
    assert second.room.code != first.room.code


def test_a_class_of_40_shares_one_word_which_is_revealed_when_all_have_finished():
    network = Network()
    owner = network.owner(is_class=True)
    pupils = [network.guest(owner.room.code, "Sam") for _ in range(40)]
    assert network.guest(owner.room.code).room.ending == "full"
    assert len({player.name for player in owner.room.players}) == 40
    for pupil in pupils[2:]:
        make(network, pupil, "!banana")
    make(network, pupils[1], "q w e r t y")
    assert sealed("banana").opening.nonce not in " ".join(owner.transport.sent)
    assert pupils[0].room.guessing.board.pattern == "______"
    owner.remove(pupils[0].saved.token)
    assert {verdict(network, pupil).status for pupil in pupils[1:]} == {"verified"}
    assert pupils[0].room.ending == "removed"
    again = network.guest(owner.room.code, seat=pupils[0].saved)
    assert again.saw(Opened | Ended) == [Ended("removed")]


def greeting(**changes):
    return json.dumps(json.loads(messages.encode(messages.FromGuest("t", "v", "Eve"))) | changes)


@pytest.mark.parametrize(
    "texts",
    [
        ["not json"],
        ["[" * 5000],
        [greeting(name="x" * 20_000)],
        [greeting(name="\ud800")],
        [greeting(), greeting(token="someone else")],
        [greeting(move={"number": 1, "turn": 0, "letter": "7"})],
        [greeting(move={"number": 1, "turn": True, "letter": "a"})],
        [greeting(type="host")],
        [greeting()] * 500,
    ],
)
def test_a_guest_who_misbehaves_is_dropped_and_the_rest_play_on(texts):
    network = Network()
    owner = network.owner(is_class=True)
    guest = network.guest(owner.room.code, "Ada")
    owner.on_open(-1)
    for text in texts:
        owner.on_text(-1, text)
    assert "misbehaved" in " ".join(owner.transport.sent)
    assert [player.name for player in owner.room.players] == ["Ada"]
    make(network, guest, "!banana")
    assert verdict(network, guest).status == "verified"


def test_a_guest_cannot_force_the_word_out_by_wishing_for_the_next_round():
    network = Network()
    owner = network.owner()
    owner.on_open(-1)
    owner.on_text(-1, greeting(wish={"number": 2, "setter": "guest"}))
    assert (owner.room.turn.number, owner.room.setting.opening) == (1, None)


def test_the_same_seat_in_a_second_tab_replaces_the_first():
    network = Network()
    _, guest = room(network)
    second = network.start(GuestSide, saved=guest.saved)
    network.run(3)
    assert (guest.room.ending, second.room.players[0].presence) == ("replaced", "here")


def test_codes_have_no_vowels_and_are_read_however_they_were_typed():
    entropy = seeded_entropy(1)
    drawn = {codes.draw_code(entropy) for _ in range(5000)}
    assert len(drawn) > 4800
    assert not [
        code for code in drawn if set(code) & set("AEIOUY") or "FCK" in code or "KKK" in code
    ]
    for typed in (" b kt M ", "BKTM", "https://example.test/#room=bktm", "ｂｋｔｍ"):
        assert codes.read_code(typed) == "BKTM"
    with pytest.raises(InputError, match="four letters"):
        codes.read_code("BK7M")
    with pytest.raises(InputError, match="no room AEIO"):
        codes.read_code("aeio")


def test_a_guest_who_slept_dials_again_before_giving_the_owner_up():
    network = Network()
    _, guest = room(network)
    network.time += 3600
    make(network, guest, "a")
    assert (guest.room.ending, guest.room.guessing.board.pattern) == (None, "_a_a_a")


def doubtful_rounds(network):
    """A guest who has seen a lie, then a word withheld, and now a changed hash."""
    owner, guest = room(network)
    for lie in (false_miss, lambda news: news.update(revealed=None), changed_hash):
        owner.transport.tamper = rewriting(lie)
        make(network, guest, "z n")
        if lie is changed_hash:
            break
        owner.end_round()
        network.run(3)
        owner.ask_for_round(OWNER)
        owner.set_word(sealed("banana"))
        network.run(3)
    return guest


def verdicts(end):
    return [*end.room.doubts, end.room.guessing.verdict]


def test_saved_verdicts_follow_from_their_evidence_and_not_from_a_sentence():
    guest = doubtful_rounds(network := Network())
    assert [v.status for v in verdicts(guest)] == ["contradicted", "unverified", "contradicted"]
    assert "the host said" not in json.dumps(to_json(guest.saved))
    assert verdicts(network.reload(guest)) == verdicts(guest)


def test_a_room_that_has_ended_stays_ended_after_a_reload():
    owner, guest = room(network := Network())
    owner.leave()
    network.run(2)
    guest = network.reload(guest)
    guest.tick()
    assert guest.events == [Opened(), Stop(), Ended("closed")]
    assert (guest.room.ending, guest.room.guessing.verdict.status) == ("closed", "verified")


def test_what_happens_is_reported_once():
    owner, guest = room(network := Network())
    network.start(GuestSide, owner.room.code, "Bo")
    make(network, guest, "!banana")
    network.run(10)
    assert owner.saw(Opened | TurnedAway) == [Opened(), TurnedAway("Bo")]
    assert guest.saw(Opened | Finished) == [Opened(), Finished(f"{owner.room.room_id}-1", True)]


def test_a_guest_with_no_name_gets_one_that_can_be_translated():
    owner = (network := Network()).owner(is_class=True)
    for name in ("", "Guest", ""):
        network.guest(owner.room.code, name)
    names = [player.name for player in network.reload(owner).room.players]
    assert list(map(str, names)) == ["Guest", "Guest 2", "Guest 3"]
    assert [isinstance(name, Text) for name in names] == [True, False, True]


def test_a_page_of_another_version_is_told_to_reload_and_a_reload_tries_again():
    owner, guest = room(network := Network())
    guest.transport.tamper = lambda text: text.replace('"version":2', '"version":1')
    network.run(3)
    assert guest.room.ending == "version"
    make(network, network.reload(guest), "a")
    assert owner.room.players[0].board.pattern == "_a_a_a"


def test_a_caller_who_gave_up_does_not_unlist_the_room():
    owner = Network().owner()
    owner.on_broker("no-such-room")
    assert owner.room.listing == "listed"


@pytest.mark.parametrize("is_opened_up", [True, False])
def test_a_second_guest_waits_on_one_link_until_there_is_room(is_opened_up):
    owner, _ = room(network := Network())
    second = network.start(GuestSide, owner.room.code, "Bo")
    network.run(60)
    assert (second.room.held_up, len(second.transport.dials)) == ("busy", 1)
    owner.set_admission(is_class=is_opened_up, is_locked=False)
    network.run(3 if is_opened_up else JOIN_LIMIT)
    assert second.saw(Opened | Ended) == [Opened() if is_opened_up else Ended("busy")]


@pytest.mark.parametrize("is_closed", [True, False])
def test_a_browsers_own_seat_keeps_out_a_new_name_only_while_it_is_in_use(is_closed):
    owner, guest = room(network := Network())
    if is_closed:
        guest.transport.stop()
    network.start(GuestSide, owner.room.code, "Adda", guest.saved)
    network.run(5)
    assert [player.name for player in owner.room.players] == ["Adda" if is_closed else "Ada"]


def test_a_guest_who_arrives_between_rounds_has_missed_nothing():
    owner = (network := Network()).owner()
    owner.end_round()
    assert network.guest(owner.room.code).room.missed == ()


def test_the_turn_comes_back_to_the_owner_when_the_setter_leaves():
    owner, guest = room(network := Network())
    owner.end_round()
    owner.ask_for_round(GUEST)
    network.run()
    guest.set_word(sealed("okapi"))
    network.run()
    guest.leave()
    network.run()
    assert (owner.room.must_set_word, owner.room.guessing.verdict.status) == (True, "verified")
