import json
import random

import pytest

from hangman.engine.errors import InputError
from hangman.room import codes, messages
from hangman.room.guest import GuestSide
from hangman.room.host import HostSide
from hangman.room.messages import GUEST, HOST
from helpers import classic, guesses, seeded_entropy
from network import Network, puzzle


def room(network, **options):
    host = network.host(**options)
    return host, network.guest(host.code, "Ada")


def make(network, side, text):
    for guess in guesses(text):
        side.guess(guess)
    network.run(120, until=lambda: side.guesser.move is None)


def verdict(network, side):
    network.run(120, until=lambda: side.guesser.verdict)
    return side.guesser.verdict


def test_word_and_nonce_stay_with_the_host_until_the_round_is_over():
    network = Network()
    host, guest = room(network)
    opening = host.round.puzzle.opening
    assert (guest.guesser.board.pattern, guest.guesser.pinned.commitment) == (
        "______",
        opening.commitment,
    )
    make(network, guest, "a z !bandit n")
    sent = " ".join(host.edge.transport.sent)
    assert "banana" not in sent
    assert opening.nonce not in sent
    make(network, guest, "b")
    assert verdict(network, guest).status == "verified"


@pytest.mark.parametrize("seed", range(40))
def test_no_guess_is_lost_or_charged_twice_on_a_bad_network_with_reloads(seed):
    network, rng = Network(seed), random.Random(seed)
    host, guest = room(network, lives=12)
    network.drop, network.repeat, network.delay = 0.3, 0.3, 4
    moves = [*rng.sample(["a", "n", "z", "q", "x", "w", "!bandit", "!cabana"], 8), "b"]
    for move in moves:
        guest.guess(guesses(move)[0])
        network.run(rng.randint(0, 3))
        if rng.random() < 0.2:
            guest = network.reload(guest)
        if rng.random() < 0.2:
            host = network.reload(host)
    assert verdict(network, guest).status == "verified"
    expected = classic("banana", " ".join(moves), lives=12)
    assert guest.guesser.board == host.round.boards[guest.token] == expected


@pytest.mark.parametrize("seed", range(10))
def test_rematch_and_swap_on_a_bad_network(seed):
    network = Network(seed)
    host, guest = room(network)
    network.drop, network.repeat, network.delay = 0.3, 0.3, 3
    code, sides = host.code, {HOST: host, GUEST: guest}
    make(network, guest, "!banana")
    guesser = guest
    for asker, setter, word in [
        (HOST, HOST, "yak"),
        (GUEST, GUEST, "dog"),
        (GUEST, GUEST, "emu"),
        (HOST, HOST, "fox"),
    ]:
        assert verdict(network, guesser).status == "verified"
        network.run(60, until=lambda: host.turn_is_over and guest.turn_is_over)
        sides[asker].ask_for_round(setter)
        network.run(60, until=lambda setter=setter: sides[setter].must_set_word)
        sides[setter].set_word(puzzle(word))
        guesser = guest if setter == HOST else host
        network.run(
            60, until=lambda g=guesser: g.guesser and g.guesser.pinned.number == host.turn.number
        )
        assert word not in " ".join(sides[setter].edge.transport.sent[-3:])
        make(network, guesser, f"z !{word}")
        assert (guesser.guesser.board.pattern, guesser.guesser.board.lives) == (word, 5)
    assert host.code == code


def rewriting(change):
    def tamper(text):
        data = json.loads(text)
        if data.get("news"):
            change(data["news"])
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
def test_a_dishonest_host_is_contradicted_and_a_reload_does_not_forgive_it(lie, turn):
    network = Network()
    host, guest = room(network)
    host.edge.transport.tamper = rewriting(lie)
    make(network, guest, "z a n")
    host.end_round()
    found = verdict(network, guest)
    assert (found.status, found.turn) == ("contradicted", turn)
    assert network.reload(guest).guesser.verdict == found
    assert (guest.guesser.opening is None) == (
        lie not in (swapped_word, false_miss, hidden_occurrence)
    )


def test_a_guest_who_was_away_for_the_reveal_still_checks_that_round():
    network = Network()
    host, guest = room(network)
    make(network, guest, "a")
    network.has_paths = False
    host.end_round()
    host.ask_for_round(HOST)
    host.set_word(puzzle("cat"))
    network.has_paths = True
    network.run(20, until=lambda: guest.unseen)
    assert (guest.unseen.status, guest.guesser.board.pattern) == ("verified", "___")


def test_play_survives_the_brokers_death_and_a_long_outage():
    network = Network()
    _, guest = room(network)
    network.has_broker = network.has_paths = False
    guest.guess(guesses("!banana")[0])
    network.run(40)
    assert not guest.is_connected
    network.has_paths = True
    assert verdict(network, guest).status == "verified"


@pytest.mark.parametrize("cause", ["unknown", "full", "locked", "version", "broker", "blocked"])
def test_a_failed_join_names_its_cause_within_15_seconds(cause):
    network = Network()
    host = network.host()
    if cause == "full":
        network.guest(host.code)
    host.set_door(is_class=False, is_locked=cause == "locked")
    if cause == "version":
        host.edge.transport.tamper = lambda text: text.replace('"version":1', '"version":2')
    network.has_broker, network.has_paths = cause != "broker", cause != "blocked"
    assert network.guest("AAAA" if cause == "unknown" else host.code).failure == cause


def test_a_host_with_no_broker_gives_up_within_15_seconds():
    network = Network()
    network.has_broker = False
    host = network.side(HostSide)
    network.run(15, until=lambda: host.failure == "broker")


def test_a_taken_code_is_drawn_again():
    network = Network()
    first = network.host()
    network.rng.seed(0)
    second = network.side(HostSide)
    assert second.code == first.code
    network.run(2, until=lambda: second.is_listed)
    assert second.code != first.code


def test_a_class_of_40_shares_one_word_which_is_revealed_when_all_have_finished():
    network = Network()
    host = network.host(is_class=True)
    pupils = [network.guest(host.code, "Sam") for _ in range(40)]
    assert network.guest(host.code).failure == "full"
    assert len({member.name for member in host.members.values()}) == 40
    for pupil in pupils[2:]:
        make(network, pupil, "!banana")
    make(network, pupils[1], "q w e r t y")
    assert host.round.puzzle.opening.nonce not in " ".join(host.edge.transport.sent)
    assert pupils[0].guesser.board.pattern == "______"
    host.remove(pupils[0].token)
    assert {verdict(network, pupil).status for pupil in pupils[1:]} == {"verified"}
    assert pupils[0].failure == "removed"
    again = network.reload(pupils[0])
    network.run(5, until=lambda: again.failure == "removed")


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
    host = network.host(is_class=True)
    guest = network.guest(host.code, "Ada")
    host.on_open(-1)
    for text in texts:
        host.on_text(-1, text)
    assert "misbehaved" in " ".join(host.edge.transport.sent)
    assert [member.name for member in host.members.values()] == ["Ada"]
    make(network, guest, "!banana")
    assert verdict(network, guest).status == "verified"


def test_a_guest_cannot_force_the_word_out_by_wishing_for_the_next_round():
    network = Network()
    host = network.host()
    host.on_open(-1)
    host.on_text(-1, greeting(wish={"number": 2, "setter": "guest"}))
    assert (host.turn.number, host.round.is_over) == (1, False)


def test_the_same_seat_in_a_second_tab_replaces_the_first():
    network = Network()
    host, guest = room(network)
    second = network.side(GuestSide, host.code, saved=guest.to_json())
    network.run(3)
    assert (guest.failure, second.is_connected) == ("replaced", True)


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


def test_a_guest_who_slept_dials_again_before_giving_the_host_up():
    network = Network()
    _, guest = room(network)
    network.time += 3600
    make(network, guest, "a")
    assert (guest.failure, guest.guesser.board.pattern) == ("", "_a_a_a")
