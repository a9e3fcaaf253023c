import pytest

from fakes import Profile, Tab
from hangman.model.puzzles import read_puzzle
from hangman_tools.commands.verify import verify_file
from hangman_tools.paths import WORDLISTS

FILES = [(WORDLISTS / f"en/{name}.txt").read_text() for name in ("puzzles", "puzzle-lines")]


def puzzle(number):
    return read_puzzle(*FILES, number)


def solve(tab, number, extra_misses=0):
    words, _, line = puzzle(number)
    absent = [key for key in "zqxjvkwfybg" if key not in "".join(words)]
    return tab.type(absent[:extra_misses]).type(line)


def struck(tab):
    return {it.text().lower() for it in tab.contents("word-table") if it.tag == "s"}


def test_a_puzzle_shows_its_words_and_par_and_strikes_out_what_evil_lets_go():
    words, par, line = puzzle(77)
    tab = Tab("?puzzle=77")
    assert (tab.value("par"), tab.lives, struck(tab)) == (str(par), par + 3, set())
    assert tab.text("word-table").lower() == "".join(words)
    left = int(tab.type(line[0]).value("survivors-host"))
    assert len(words) - len(struck(tab)) == left < len(words)
    assert struck(tab.reload()) and tab.url == "?puzzle=77"


@pytest.mark.parametrize(("extra_misses", "stars"), [(0, "★★★"), (1, "★★☆"), (2, "★☆☆")])
def test_stars_follow_the_misses_over_par_and_the_record_verifies(extra_misses, stars, tmp_path):
    tab = solve(Tab("?puzzle=1"), 1, extra_misses)
    assert tab.text("reward").startswith(stars)
    (record := tmp_path / "record.json").write_bytes(tab.record())
    assert verify_file(record) == 0


def test_the_best_stars_are_kept_through_retries_a_backup_and_an_erase():
    tab = solve(solve(Tab("?puzzle=1"), 1).press("Try again"), 1, extra_misses=2)
    assert tab.press("Next puzzle").text("title") == "Puzzle 2"
    other = Tab().import_backup(tab.export_backup())
    for each in (other, tab.erase().undo()):
        assert "Puzzle 1, 3 stars" in each.open("?page=puzzles").buttons()


def test_a_backup_from_before_puzzles_leaves_the_stars_alone():
    tab = solve(Tab("?puzzle=1"), 1)
    tab.import_backup((WORDLISTS.parent / "py/tests/samples/v1/backup.json").read_bytes())
    assert tab.open("?page=puzzles").text("puzzle-stars") == "You have 3 stars."


def test_a_way_to_make_par_is_shown_only_afterwards():
    tab = Tab("?puzzle=60")
    assert "Show a way to make par" not in tab.buttons()
    tab.type("e").press("Give up").press("Show me the word").press("Show a way to make par")
    assert tab.text("reward").endswith(" ".join(puzzle(60).line.upper()))


def test_todays_puzzle_changes_with_the_date_and_is_past_the_ladder():
    numbers = []
    for days in (0, 0, 1):
        (profile := Profile()).days_later = days
        tab = Tab("?page=puzzles", profile).press("Play the puzzle")
        numbers.append(tab.game.settings.source.number)
    assert 50 < numbers[0] == numbers[1] == numbers[2] - 1


def test_the_whole_archive_is_open():
    tab = Tab("?page=puzzles").choose("Which puzzles", "951 to 1000")
    assert tab.press("Puzzle 1000, 0 stars").text("title") == "Puzzle 1000"


@pytest.mark.parametrize("number", ["0", "99999", "x", "-1", "1.5", ""])
def test_a_bad_number_is_named_and_an_ordinary_game_is_dealt(number):
    tab = Tab(f"?puzzle={number}")
    assert f"There is no puzzle “{number}”" in tab.notice
    assert (tab.state, tab.game.settings.mode.name) == ("playing", "classic")
