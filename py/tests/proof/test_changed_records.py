"""Change any one field of a true record: whatever the check then affirms is still true."""

import json
import random
from collections import Counter
from copy import deepcopy
from dataclasses import replace
from functools import cache

import pytest

from hangman.engine.board import Board, Guess
from hangman.engine.codec import from_json
from hangman.engine.errors import InputError
from hangman.engine.hosts import ClassicHost, EvilHost
from hangman.engine.pool import Pool
from hangman.engine.rules import Rules
from hangman.engine.secret import shape_of
from hangman.engine.spelling import marks_of
from hangman.proof.cut import Cut
from hangman.proof.record import PoolNote, Record, read_record, write_record
from hangman.proof.record_check import check_record
from hangman.solver.perfect import decide
from proof.record_oracle import CLAIMS, Facts, claims_in, digest

# Few enough for brute force. The `_ill` words are harder than the larger group that lacks an L.
WORDS = "bill fill hill kill mill pill tore rose sent nose rest torn note".split()  # noqa: SIM905
POOLS = {"small-4": WORDS, "other-4": WORDS[:0:-1], "small-3": ["cat", "cot", "dog"]}
OWN_WORDS = ["mère", "mare", "mûre", "more", "rare"]
KINDS = ["classic", "cut", "friend", "evil", "own words", "perfect", "perfect with no solver"]
OPENINGS = ["i", "l", "z"]


@cache
def pool_of(*words):
    return Pool.of(words)


def solver(words):
    """It has too few nodes for an L, so that some turns are unproved."""
    pool = pool_of(*words)
    return lambda board, guess: decide(pool, board, guess, 8 if guess.text == "l" else 1000)[:2]


def play(start, opening, answer, rng):
    board, unproved = start, []
    later = [Guess(key) for key in "eorbnstmudc"] + [Guess("rest", is_call=True)]
    for guess in [Guess(opening), *rng.sample(later, 6)]:
        if not board.is_over:
            clue, is_proved = answer(board, guess)
            board = board.after(clue)
            unproved += [len(board.clues)] * (not is_proved)
    return board, tuple(unproved)


def fixed_word_record(kind, opening, rng):
    nonce, offset = rng.randbytes(32).hex(), rng.randrange(len(WORDS))
    cut = replace(Cut.sealed(nonce[::-1], offset), number=7)
    word, spelling = WORDS[cut.index(len(WORDS))], ""
    note = PoolNote("small-4", digest(pool_of(*WORDS).text))
    if kind == "friend":
        word, spelling, note = "lété 13", "L'été 13", None
    start = Board(shape_of(word), Rules(4), marks=marks_of(spelling))
    board, _ = play(start, opening, lambda *turn: (ClassicHost(word).answer(*turn), True), rng)
    record = Record("classic", start, board.clues, board.outcome, word, nonce, pool=note)
    cut = cut if kind == "cut" else None
    return replace(record, commitment=digest(f"{nonce}:{word}"), cut=cut, spelling=spelling)


def dodging_record(kind, opening, rng):
    is_own, is_perfect = kind == "own words", kind.startswith("perfect")
    pool = pool_of(*(OWN_WORDS if is_own else WORDS))
    note = PoolNote("small-4", digest(pool.text))
    if is_own:
        note = note._replace(name="private", words=tuple(OWN_WORDS))

    def as_evil(board, guess):
        return EvilHost(pool).answer(board, guess), False

    start = Board(pool.shape, Rules(5))
    board, unproved = play(start, opening, solver(WORDS) if kind == "perfect" else as_evil, rng)
    word = pool.commonest(pool.survivors(board))
    record = Record("evil", start, board.clues, board.outcome, word, pool=note)
    return replace(record, host="perfect", unproved=unproved) if is_perfect else record


@cache
def true_record(kind, version, opening):
    make = fixed_word_record if kind in KINDS[:3] else dodging_record
    data = json.loads(write_record(make(kind, opening, random.Random(kind + opening))))
    newer = ("unproved", "refused", "spelling", "marks") if version == 1 else ()
    return {name: it for name, it in data.items() if name not in newer} | {"version": version}


def true_records(kinds=KINDS):
    return [true_record(kind, v, key) for kind in kinds for v in (1, 2) for key in OPENINGS]


def fields(value, path=()):
    if isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield (*path, key), inner
            yield from fields(inner, (*path, key))


@cache
def values_by_field():
    """What each field holds in any true record: the likeliest forgeries."""
    found = {("host",): {}, ("alphabet",): {"": "de", " ": "ru"}}
    found["pool", "name"] = {name: name for name in POOLS}
    for data in true_records():
        for path, value in fields(data):
            found.setdefault(path, {})[json.dumps(value)] = value
    found["refused",][""] = true_record("friend", 2, "z") | {"commitment": "0" * 64}
    return {path: list(values.values()) for path, values in found.items()}


def near(value):
    if isinstance(value, bool):
        return [not value]
    if isinstance(value, int):
        return [value - 1, value + 1, value + len(WORDS)]
    if isinstance(value, str):
        return [value[::-1], value.title(), value[:-1] + "a"]
    if isinstance(value, list):
        return [value[1:], value[:-1], value[::-1], value + value[-1:], [1], []]
    return []


def changes(data, rng):
    known = values_by_field()
    absent = {path: None for path in known if len(path) == 1}
    for path, value in (absent | dict(fields(data))).items():
        others = rng.sample(known[path], min(len(known[path]), 6 if len(path) == 1 else 2))
        for other in [None, *near(value), *others]:
            if other != value:
                holder = changed = deepcopy(data)
                for key in path[:-1]:
                    holder = holder[key]
                holder[path[-1]] = other
                yield changed


def report_on(data):
    record = read_record(json.dumps(data).encode())
    words = POOLS.get(record.pool.name) if record.pool else None
    return check_record(record, words and pool_of(*words).text, words and solver(words))


def affirmed(data, report):
    """The claims that the report makes, each of which must hold."""

    def is_provable(turn):
        board = from_json(Board, data)
        return solver(facts.words)(board.before(turn - 1), board.clues[turn - 1].guess)[1]

    facts = Facts(data, POOLS, is_provable)
    lines = [*report.checked, *[report.reason] * (report.status == "verified")]
    claims = [claim for line in lines for claim in claims_in(str(line))]
    for pattern, values in claims:
        assert CLAIMS[pattern](facts, *values), (pattern, data)
    return {pattern for pattern, _ in claims}


def test_true_records_verify_and_between_them_make_every_claim():
    made = set()
    for data in true_records(KINDS[:-1]):
        report = report_on(data)
        assert report.status == "verified", data
        made |= affirmed(data, report)
    assert made == set(CLAIMS)


def test_perfect_with_no_solver_is_never_contradicted():
    statuses = {report_on(data).status for data in true_records(KINDS[-1:])}
    assert statuses - {"verified"} == {"unverified"}


def test_the_games_tell_perfect_from_evil():
    assert any(
        report_on(data | {"host": "evil", "unproved": None}).status == "contradicted"
        for data in true_records(["perfect"])
    )


@pytest.mark.parametrize("kind", KINDS)
def test_no_change_to_one_field_gets_a_false_claim_affirmed(kind):
    rng, statuses = random.Random(kind), Counter()
    for true in true_records([kind]):
        for data in changes(true, rng):
            try:
                report = report_on(data)
            except InputError:
                continue
            statuses[report.status] += 1
            affirmed(data, report)
            if report.status == "verified":
                assert data.get("refused") is None
                assert data["host"] == "perfect" or data.get("unproved") is None
    assert len(statuses) == 3
