from fakes import Tab, site


def lives_needed(pool):
    return site()[1]["par"][pool]["perfect"][0] + 1


def test_the_panel_tells_the_truth_before_play_and_can_set_enough_lives():
    tab = Tab("?mode=evil&length=5&pool=raw")
    assert tab.text("par") == "No one can force a win with 6 lives by guessing letters.Use 10 lives"
    assert tab.press("Use 10 lives").lives == 10
    assert tab.text("par") == tab.text("message") == "Best play wins this with 10 lives."
    perfect = Tab("?mode=perfect&length=5&pool=raw&gallows=1")
    assert perfect.text("par").endswith("10 lives.Use 12 lives")
    assert Tab("?mode=evil&length=10&pool=raw").text("par") == "Best play wins this with 3 lives."
    assert Tab("?length=5&pool=raw").text("par").startswith("With 16 lives, best play is sure")


def test_perfect_answers_quick_typing_in_order_and_once():
    tab = Tab("?mode=perfect&length=8")
    with tab.at_once():
        tab.type("eezaz")
    assert tab.guesses == ["e", "z", "a"]
    assert "Each answer so far is proved" in tab.text("proof-body")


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
    assert "On turn 2 the search didn’t finish" in tab.reload().text("proof-body")


def test_following_the_proved_letter_beats_perfect_with_exactly_par_lives():
    tab = Tab(f"?mode=perfect&length=9&lives={lives_needed('everyday-9')}").hint()
    for _ in range(26):
        if tab.state == "playing":
            tab.type(tab.value("best-letter") or tab.value("hint"))
    assert (tab.state, tab.lives) == ("won", 1)


def test_the_review_names_the_guess_at_which_a_sure_win_slipped_away():
    tab = Tab(f"?mode=perfect&length=9&lives={lives_needed('everyday-9') + 1}")
    tab.type("qzxjkwvf").press("Review")
    assert tab.text("review-summary").startswith("A sure win slipped away at turn 2, with Z.")
    assert tab.text("review").startswith("1,000start")


def test_the_review_says_when_there_never_was_a_sure_win():
    tab = Tab("?mode=evil&length=5&pool=raw").type("etaoin").press("Review")
    assert tab.text("review-summary") == "There was no sure win, even before your first guess."
    assert "302N" in tab.text("review")


def test_a_friends_word_is_reviewed_against_the_dictionary():
    tab = Tab().pass_screen("café").type("ecaf").press("Review")
    assert tab.text("review-summary") == "3,903 known words fitted the blanks at the start."
