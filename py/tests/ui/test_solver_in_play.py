import pytest

from fakes import Tab, site
from hangman.engine.board import Board, Guess
from hangman.engine.hosts import ClassicHost, EvilHost, play
from hangman.engine.rules import Rules
from hangman.model.advice import from_pool
from hangman.solver import worker
from hangman.solver.perfect import PerfectHost
from hangman.ui.ports import Event
from helpers import pool_named


def lives_needed(pool):
    return site()[1]["par"][pool]["perfect"][0] + 1


def test_the_panel_tells_the_truth_before_play_and_can_set_enough_lives():
    def par(url):
        return Tab(url).change_game().text("par")

    tab = Tab("?mode=evil&length=5&pool=raw").change_game()
    assert tab.text("par") == "No one can force a win with 6 lives by guessing letters.Use 10 lives"
    assert tab.press("Use 10 lives").text("par") == "Best play wins this with 10 lives."
    assert (tab.deal().lives, tab.text("message")) == (10, "Best play wins this with 10 lives.")
    assert par("?mode=perfect&length=5&pool=raw&gallows=1").endswith("10 lives.Use 12 lives")
    assert par("?mode=evil&length=10&pool=raw") == "Best play wins this with 3 lives."
    assert par("?length=5&pool=raw").startswith("With 16 lives, best play is sure")


def test_perfect_answers_quick_typing_in_order_and_once():
    tab = Tab("?mode=perfect&length=8")
    with tab.at_once():
        tab.type("eezaz")
    assert tab.guesses == ["e", "z", "a"]
    assert "Each answer so far is proved" in tab.proof


def test_guesses_typed_while_perfect_is_thinking_survive_a_reload():
    tab = Tab("?mode=perfect&length=8")
    with tab.profile.solver_held:
        assert tab.type("eza").reload().guesses == []
    assert tab.guesses == ["e", "z", "a"]
    patient = Tab("?mode=perfect&length=8").type("eza")
    assert (tab.pattern, tab.lives, tab.game.unproved) == (patient.pattern, patient.lives, ())


def test_without_the_solver_perfect_plays_as_evil_and_the_rail_says_so():
    tab = Tab("?mode=perfect&length=8").type("z")
    tab.profile.is_offline = True
    assert tab.type("e").game.board == Tab("?mode=evil&length=8").type("ze").game.board
    tab.profile.is_offline = False
    assert "On turn 2 the search didn’t finish" in tab.reload().proof


def follow_the_hint(tab, between=lambda tab: tab):
    while tab.state == "playing":
        letter = tab.value("hint")
        assert between(tab).value("best-letter") == letter
        tab.type(letter)
    return tab


def test_following_the_hint_beats_perfect_with_exactly_par_lives():
    tab = follow_the_hint(Tab(f"?mode=perfect&length=9&lives={lives_needed('everyday-9')}").hint())
    assert (tab.state, tab.lives) == ("won", 1)


@pytest.mark.parametrize("lives", [3, 6])
def test_following_the_hint_beats_evil_and_a_reload_never_changes_it(lives):
    def start_afresh(tab):
        worker._sure_win.cache_clear()
        return tab.reload().hint()

    tab = Tab(f"?mode=evil&length=7&pool=everyday&lives={lives}").hint()
    assert follow_the_hint(tab, start_afresh).state == "won"


def test_the_hint_follows_best_play_while_a_win_is_sure():
    def advice(lives):
        return Tab(f"?mode=evil&length=7&pool=everyday&lives={lives}").hint().text("advice")

    assert advice(3) == advice(10) == "i is the surest way to win, with 1,000 words left."
    assert advice(2).startswith("e leaves at most")


def test_following_the_hint_costs_no_more_misses_than_best_play():
    tab = Tab("?mode=evil&length=7&pool=everyday&lives=10").hint()
    while tab.state == "playing":
        tab.type(tab.value("hint"))
    assert (tab.state, tab.lives) == ("won", 8)


def test_no_letter_shows_or_counts_as_help_until_the_solver_has_seen_it():
    tab = Tab("?mode=evil&length=7&pool=everyday&lives=3")
    with tab.profile.solver_held:
        assert (tab.hint().text("advice"), tab.value("hint")) == ("Thinking…", None)
        assert not tab.game.hinted
    assert (tab.value("hint"), tab.game.hinted) == ("i", True)


def test_without_the_solver_the_hint_is_the_rules_letter_and_stays_so():
    tab = Tab("?mode=evil&length=7&pool=everyday&lives=3")
    tab.profile.is_offline = True
    assert (tab.hint().value("hint"), tab.value("best-letter")) == ("e", None)
    tab.profile.is_offline = False
    assert tab.hint(False).hint().value("hint") == "e"


def hinted_game(name, kind, host):
    """With exactly par lives, and only what the site's index says of par."""
    pool = pool_named(name)
    misses, _, opening = site()[1]["par"][name]["evil" if kind == "evil" else "perfect"]
    game, board = (
        worker._Game(pool, kind, opening),
        Board(pool.shape, Rules(misses + 1), pool.alphabet),
    )
    while not board.is_over:
        advice = from_pool(board, pool, kind)
        letter = advice.hint.letter if advice.is_sure_win else worker._sure_win(game, board)[0]
        board = play(board, host, Guess(letter))
    return board


# Three letters take seconds against Evil, and raw-3 stands for the other two.
@pytest.mark.parametrize("name", sorted(site()[1]["par"].keys() - {"everyday-3", "wider-3"}))
def test_the_hint_wins_every_pool_with_exactly_par_lives(name):
    pool = pool_named(name)
    assert hinted_game(name, "evil", EvilHost(pool)).outcome == "won"
    if pool.size <= 1000 and pool.length > 5:  # the others take Perfect seconds each
        assert hinted_game(name, "perfect", PerfectHost(pool)).outcome == "won"


def test_the_hint_finds_every_fixed_word_with_par_lives():
    for word in pool_named("family-10").words:
        assert hinted_game("family-10", "classic", ClassicHost(word)).outcome == "won"


def test_the_hint_switched_on_stays_off_in_a_puzzle_and_for_kids():
    for address in ("?kids=1", "?puzzle=1"):
        tab = Tab(address)
        tab._do(lambda tab=tab: tab._app.act("hint:switch", Event("on", {})))
        assert (tab.value("hint"), tab.type("e").game.hinted) == (None, False)
