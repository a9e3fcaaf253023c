import re

from fakes import Tab


def rows(tab):
    return [it for it in tab.contents("review") if it.tag == "li"]


def verdict(tab):
    return tab.text("review-verdict")


def test_it_leads_with_the_guess_after_which_one_word_fitted():
    tab = Tab("?mode=evil&length=7&pool=everyday").type("iaeotcnvr").review()
    assert re.fullmatch(r"After \w, only CONVERT fitted\.", tab.text("review-summary"))
    assert "Cornered! Evil had only CONVERT left.Then you guessed:" in rows(tab)[-1].text()
    assert verdict(tab) == "You had a sure win all the way."


def test_evils_dodges_are_replayed_with_words_that_fit_each_answer():
    tab = Tab("?mode=evil&length=5&pool=raw").type("etaoin").review()
    assert tab.text("review-summary") == "At the end, 302 words still fitted."
    *steps, last = rows(tab)
    for turn, row in enumerate(steps):
        gone, kept = (
            [it.text() for it in line.children[1:] if getattr(it, "tag", "") in ("s", "span")]
            for line in row.children[-2:]
        )
        assert {"etaoin"[turn] in word for word in gone} == {True}
        assert set("".join(kept)).isdisjoint("etaoin"[: turn + 1])
        assert kept[0].upper() in row.text()
    assert "secretly swapped to" in tab.text("review")
    assert "Kept 302:" in steps[-1].text()
    assert last.text().endswith(f"Only now did Evil pick a word: {kept[0].upper()}.")
    assert verdict(tab) == "There was no sure win, even before your first guess."


def test_the_solver_names_the_guess_at_which_a_sure_win_slipped_away():
    tab = Tab("?mode=perfect&length=9&pool=everyday&lives=5").type("qzxjkwvf").review()
    assert verdict(tab).startswith("A sure win slipped away at turn 2, with Z.")


def test_the_replay_needs_no_solver():
    tab = Tab("?mode=evil&length=7&pool=everyday").type("zqxjkv")
    with tab.profile.solver_held:
        assert "Evil was thinking of" in tab.review().text("review")
        assert verdict(tab) == "The solver is going over each turn…"


def test_a_friends_word_is_reviewed_against_the_dictionary_as_it_was_spelled():
    tab = Tab().pass_screen("Café").type("ecaf").review()
    assert tab.text("review-summary") == "After F, only CAFÉ fitted."
    assert tab.text("review").startswith("At the start, 3,903 words that I know fitted")
    assert "thinking of" not in tab.text("review")


def test_a_lucky_guess_and_an_unknown_word_are_called_what_they_are():
    tab = Tab().pass_screen("cafe").call("cafe").review()
    assert tab.text("review-summary") == "You guessed CAFE while 3,903 words still fitted."
    tab = Tab().pass_screen("zzzq").type("zq").review()
    assert tab.text("review-summary") == "ZZZQ isn’t in my dictionary."
    assert not rows(tab)


def test_a_game_given_up_is_replayed_as_far_as_it_went():
    tab = (
        Tab("?mode=evil&length=7&pool=everyday")
        .type("i")
        .press("Give up")
        .press("Show me the word")
    )
    assert tab.review().text("review-summary").startswith("At the end,")
    assert len(rows(tab)) == 2
    assert verdict(tab) == "You still had a sure win before your last guess."


def test_a_puzzle_is_replayed_with_its_own_words():
    tab = Tab("?puzzle=1").type("zqxjkvwfybghmpduclrsntoiae")
    words = tab.game.own_words
    assert f"It held {len(words)} words at once." in tab.review().text("review")
    assert {it.text().lower() for it in tab.contents("review") if it.tag == "s"} <= set(words)
