import json
import random
import subprocess
import sys
from contextlib import suppress

import pytest

from fakes import Tab
from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman.proof.commitment import sha256
from hangman.proof.cut import read_number
from hangman.proof.record import MAX_BYTES, read_record
from hangman.proof.record_check import check_record
from hangman.shipped_pools import pool_files
from hangman.solver.perfect import decide
from hangman_tools.commands.verify import report_on
from hangman_tools.paths import PROJECT

SAMPLES = PROJECT / "py/tests/samples"


def downloaded(tab):
    return json.loads(tab.record())


GAMES = {
    "classic": lambda: Tab().type("e").call("nope").win(),
    "friend": lambda: Tab().pass_screen("crème brûlée").type("ezcrmbul"),
    "cut": lambda: Tab("?cut=1").cut("1,234").lose(),
    "evil": lambda: Tab("?mode=evil&length=5&pool=raw").type("etaoin"),
    "perfect": lambda: Tab("?mode=perfect&length=9&lives=2").type("ezqxj"),
}


def verdict(data):
    return report_on(read_record(json.dumps(data).encode()))


def sample(name):
    return json.loads((SAMPLES / f"{name}.json").read_bytes())


def said(lines):
    return " ".join(map(str, lines))


@pytest.mark.parametrize("kind", GAMES)
def test_an_honest_record_is_verified(kind):
    assert verdict(downloaded(GAMES[kind]())).status == "verified"


def miss(letter):
    return {"letter": letter, "positions": [], "shows": ""}


@pytest.mark.parametrize(
    ("kind", "change", "status", "turn"),
    [
        ("friend", lambda r: r.update(nonce="0" * 64), "contradicted", None),
        ("friend", lambda r: r.update(word="crème brûlés"), "contradicted", None),
        ("friend", lambda r: r["clues"].insert(1, miss("c")), "contradicted", 2),
        ("friend", lambda r: r["clues"].insert(2, miss("z")), "contradicted", 3),
        ("friend", lambda r: r["clues"].append(miss("q")), "contradicted", 9),
        ("friend", lambda r: r["rules"].update(lives=1), "contradicted", 3),
        ("friend", lambda r: r["clues"].pop(), "contradicted", None),
        ("friend", lambda r: r.update(commitment=None), "unverified", None),
        ("friend", lambda r: r.update(word=None, nonce=None), "unverified", None),
        ("cut", lambda r: r["cut"].update(number=1235), "contradicted", None),
        (
            "cut",
            lambda r: r["cut"].update(offset=r["cut"]["offset"] + 1, number=1233),
            "contradicted",
            None,
        ),
        ("evil", lambda r: r.update(word="eerie"), "contradicted", 1),
        ("evil", lambda r: r.update(word="zzzzz"), "contradicted", None),
        ("evil", lambda r: r["pool"].update(sha256="0" * 64), "unverified", None),
        ("evil", lambda r: r.update(pool=None), "unverified", None),
    ],
)
def test_a_changed_record_is_caught(kind, change, status, turn):
    record = downloaded(GAMES[kind]())
    change(record)
    found = verdict(record)
    assert (found.status, found.turn) == (status, turn)


def test_evil_must_have_kept_the_largest_group():
    record = downloaded(GAMES["evil"]())
    generous = [{"letter": "z", "positions": [0], "shows": "z"}]
    word = next(w for w in pool_files()["raw-5"].split() if w.rfind("z") == 0)
    record |= {"clues": generous, "word": word, "outcome": "playing"}
    assert "Turn 1: Evil's rule is to say there was no Z" in str(verdict(record).reason)


def test_a_dodging_host_may_not_accept_a_call_while_other_words_are_left():
    call = {"call": "zebra", "positions": [0, 1, 2, 3, 4], "shows": "zebra"}
    record = downloaded(GAMES["evil"]()) | {"clues": [call], "word": "zebra", "outcome": "won"}
    assert verdict(record).turn == 1


def places(holder):
    for key, value in holder.items() if isinstance(holder, dict) else enumerate(holder):
        yield holder, key
        if isinstance(value, dict | list):
            yield from places(value)


@pytest.mark.parametrize("seed", range(5))
def test_the_reader_refuses_or_judges_whatever_it_is_given(seed):
    rng = random.Random(seed)
    kind = ["friend", "cut", "classic", "v2/record-perfect", "v2/record-changed-hash"][seed]
    text = json.dumps(downloaded(GAMES[kind]()) if kind in GAMES else sample(kind))
    junk = [None, True, -1, 10**30, 1.5, "", "\ud800", "x" * 500, [], [[]], {}, {"a": 1}, [0], "é"]
    refused = 0
    for _ in range(400):
        data = json.loads(text)
        holder, key = rng.choice(list(places(data)))
        holder[key] = rng.choice(junk)
        try:
            assert verdict(data).status in ("verified", "contradicted", "unverified")
        except InputError:
            refused += 1
        damaged = bytearray(text.encode())
        damaged[rng.randrange(len(damaged))] = rng.randrange(256)
        with suppress(InputError):
            check_record(read_record(bytes(damaged[: rng.randint(1, 2 * len(damaged))])), None)
    assert refused > 200


@pytest.mark.parametrize(
    ("change", "code", "words"),
    [
        (lambda text: text, 0, "verified: The record names Evil as the host."),
        (lambda text: text, 0, "What was not checked:\n  No hash covers the guesses"),
        (lambda text: text.replace("\n", "\r\n").encode("utf-16"), 0, "verified"),
        (lambda text: text.replace('"lives": 6', '"lives": 3'), 1, "contradicted: Turn 4"),
        (lambda text: text.replace("raw-5", "raw-99"), 2, "unverified"),
        (lambda text: text.replace('"version": 2', '"version": 3'), 2, "version 3"),
        (lambda text: text[:100], 2, "not valid JSON"),
        (lambda text: text + " " * MAX_BYTES, 2, "over 6 MB"),
    ],
)
def test_the_verify_command(tmp_path, change, code, words):
    content = change(json.dumps(downloaded(GAMES["evil"]()), indent=1))
    (tmp_path / "r.json").write_bytes(content if isinstance(content, bytes) else content.encode())
    command = [sys.executable, "-m", "hangman_tools", "verify", tmp_path / "r.json"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.returncode == code
    assert words in done.stdout + done.stderr


def test_the_page_checks_a_dropped_record():
    content = json.dumps(downloaded(GAMES["evil"]())).encode()
    tab = Tab("?page=verify").drop(content)
    assert "keeps the biggest group" in tab.text("findings")


def test_the_offset_is_sealed_first_survives_a_reload_and_every_word_can_come_up():
    tab = Tab("?cut=1&length=2&pool=everyday")
    sealed, words = tab.game.cut, pool_files()["everyday-2"].split()
    assert (tab.state, tab.type("e").game.board.clues, tab.game.commitment) == ("setup", (), None)
    assert sealed.commitment == tab.value("cut-hash")
    tab = tab.reload().cut("1000")
    assert tab.word == words[(sealed.offset + 1000) % len(words)] == tab.reload().word
    assert sealed.salt not in tab.source() + str(tab.stored())
    dealt = {Tab("?cut=1&length=2&pool=everyday").cut(n).word for n in range(len(words))}
    assert dealt == set(words)


@pytest.mark.parametrize("typed", ["", "-3", "1.5", "seven", "1" * 16, "²"])
def test_a_cut_needs_a_whole_number(typed):
    with pytest.raises(InputError, match="whole number"):
        read_number(typed)


def test_a_forgery_cannot_borrow_a_real_hash_by_stating_what_is_not_checked():
    pool = {"name": "private", "words": ["cherries"], "sha256": sha256("cherries\n")}
    real = downloaded(Tab("?length=8").call("no").lose())
    with pytest.raises(InputError, match="no hidden word"):
        verdict(real | {"host": "evil", "nonce": None, "word": "cherries", "pool": pool})
    cut = downloaded(GAMES["cut"]())
    words = {"words": [cut["word"]], "sha256": sha256(cut["word"] + "\n")}
    with pytest.raises(InputError, match="brings its own words"):
        verdict(cut | {"pool": cut["pool"] | words})


@pytest.mark.parametrize(
    ("name", "status", "host"),
    [
        ("v1/record-cut", "verified", "Classic"),
        ("v1/record-evil", "verified", "Evil"),
        ("v1/record-perfect", "verified", "Perfect"),
        ("v2/record-perfect", "verified", "Perfect"),
        ("v2/record-changed-hash", "contradicted", "a friend"),
    ],
)
def test_released_records_keep_their_verdict_which_names_the_host(name, status, host):
    found = verdict(sample(name))
    assert found.status == status
    assert host in str(found.reason)
    for jargon in ("nonce", "pool", "board", "call", "commitment"):
        assert jargon not in said([found.reason, *found.checked, *found.unchecked])


def five_hits():
    clues = [{"letter": key, "positions": [n], "shows": key} for n, key in enumerate("links")]
    return sample("v2/record-perfect") | {"clues": clues, "word": "links", "outcome": "won"}


def test_perfects_proved_answers_are_worked_out_again():
    honest = sample("v2/record-perfect")
    assert f"worked out {len(honest['clues'])} answers again" in said(verdict(honest).checked)
    found = verdict(five_hits())
    assert (found.status, found.turn) == ("contradicted", 1)
    assert "Perfect's answer is that there is no L" in str(found.reason)


def test_an_answer_marked_as_unproved_must_be_evils():
    found = verdict(five_hits() | {"unproved": [1, 2, 3, 4, 5]})
    assert (found.status, found.turn) == ("contradicted", 1)


def test_evil_relabelled_as_perfect_is_not_verified_by_calling_every_turn_unproved():
    as_evil = sample("v1/record-evil") | {"version": 2, "host": "perfect"}
    found = verdict(as_evil | {"unproved": [1, 2, 3, 4, 5, 6]})
    assert found.status == "unverified"
    assert "wasn't running during the game, or the record was changed" in str(found.reason)
    with pytest.raises(InputError, match="“unproved” is missing"):
        verdict(as_evil)


def test_a_turn_that_is_too_hard_for_the_solver_is_found_to_be_so_again():
    record = sample("v1/record-perfect") | {"version": 2}
    found = verdict(record | {"unproved": [1]})
    assert found.status == "verified"
    assert "can't finish on 1 turn (1)" in said(found.checked)
    assert "may not be the hardest" in said(found.unchecked)
    found = verdict(record | {"unproved": []})
    assert found.status == "unverified"
    assert "calls 1 answer proved (turn 1)" in str(found.reason)


def test_the_solver_spends_its_budget_as_it_did_for_released_records():
    record = read_record((SAMPLES / "v1/record-perfect.json").read_bytes())
    pool, board, nodes = Pool(pool_files()["raw-9"]), record.start, []
    for clue in record.clues:
        nodes.append(decide(pool, board, clue.guess).nodes)
        board = board.after(clue)
    assert nodes == [30000, 3286, 365, 107, 31, 24, 21, 16, 0]


@pytest.mark.parametrize("marks", [{"unproved": []}, {"unproved": None}])
def test_calling_a_record_version_1_dodges_no_check(marks):
    found = verdict(five_hits() | {"version": 1} | marks)
    assert (found.status, found.turn) == ("contradicted", 1)


@pytest.mark.parametrize("turns", [[0], [9], [-1], [2, 2], [3, 2]])
def test_unproved_lists_turns_of_the_game(turns):
    with pytest.raises(InputError, match="turns of the game"):
        verdict(sample("v2/record-perfect") | {"unproved": turns})


@pytest.mark.parametrize("name", ["v1/record-evil", "v1/record-cut"])
def test_only_perfect_has_unproved_turns(name):
    with pytest.raises(InputError, match="Only Perfect"):
        verdict(sample(name) | {"unproved": []})


@pytest.mark.parametrize("version", [{}, {"version": 1, "unproved": None}])
def test_with_no_solver_perfects_answers_are_unverified(version):
    record = read_record(json.dumps(five_hits() | version).encode())
    for solver in (None, lambda board, guess: None):
        found = check_record(record, pool_files()["everyday-5"], solver)
        assert found.status == "unverified"
        assert "from turn 1 on were not worked out again" in str(found.reason)


def test_a_loss_rewritten_into_a_win_is_not_said_to_be_won():
    lost = sample("v1/record-cut")
    call = {"call": "replace", "positions": list(range(7)), "shows": "replace"}
    found = verdict(lost | {"clues": [call], "outcome": "won"})
    assert found == verdict(lost)
    assert "doesn't show which guesses were really made, or who won" in str(found.reason)


def test_fields_outside_the_format_are_said_to_be_ignored():
    record = sample("v1/record-evil")
    assert "were ignored" in said(verdict(record | {"winner": "Ada"}).unchecked)
    for kind in GAMES:
        assert "were ignored" not in said(verdict(downloaded(GAMES[kind]())).unchecked)


@pytest.mark.parametrize("kind", GAMES)
def test_a_solo_record_cannot_quote_an_online_host(kind):
    refused = sample("v2/record-changed-hash")["refused"]
    with pytest.raises(InputError, match="no game record"):
        verdict(downloaded(GAMES[kind]()) | {"refused": refused})


def test_a_quoted_message_is_not_taken_to_have_been_sent():
    reason = str(verdict(sample("v2/record-changed-hash")).reason)
    assert "can't show that it was sent. If it was: Turn 2: the host changed the hash." in reason


def test_the_named_word_must_be_the_commonest_survivor():
    found = verdict(sample("v1/record-evil") | {"word": "puppy"})
    assert found.status == "contradicted"
    assert "had to name “fully” at the end, not “puppy”" in str(found.reason)
    early = five_hits() | {"clues": [], "outcome": "playing"}
    assert "had to name" in str(verdict(early).reason)
    assert verdict(early | {"word": pool_files()["everyday-5"][:5]}).status == "verified"


def test_only_a_cut_shows_that_the_pick_was_fair():
    cut = sample("v1/record-cut")
    assert "picked at random" not in said(verdict(cut).unchecked)
    assert "picked at random" in said(verdict(cut | {"cut": None}).unchecked)


def test_what_the_host_said_is_judged_and_not_taken_as_a_verdict():
    record = sample("v2/record-changed-hash")
    record["refused"]["commitment"] = record["commitment"]
    assert verdict(record).status == "unverified"
