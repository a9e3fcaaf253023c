import pytest

from fakes.tab import Tab


def test_turkish_is_typed_and_shown_with_its_own_capitals():
    tab = Tab().pass_screen("İNCİR KAPI", alphabet="Turkish").type("İ")
    assert tab.text("blanks").replace(" ", "") == "İİ"
    assert tab.text("message") == "İ, 2 times."
    assert tab.type("I").text("message") == "One I."
    assert "tried İ" in tab.type("i").text("message")
    assert {"I", "İ"} <= set(tab.text("rack"))


def test_a_stress_mark_takes_no_blank_and_shows_at_the_end():
    tab = Tab().pass_screen("за\u0301мок", alphabet="Russian")
    assert tab.pattern == "_____"
    assert tab.type("замок").state == "won"
    assert tab.text("blanks").replace(" ", "") == "за\u0301мок"


@pytest.mark.parametrize(
    ("dead_key", "letter", "pattern"),
    [
        ("Shift+Backquote", "z", "ż___"),
        ("Shift+Backquote", "x", "__ź_"),
        ("Quote", "z", "__ź_"),
        ("Alt+Digit8", "z", "ż___"),
    ],
)
def test_a_polish_dead_key_gives_the_accent_that_was_typed(dead_key, letter, pattern):
    tab = Tab().pass_screen("żaźa", alphabet="Polish")
    assert tab.type(letter, after_dead_key=True, dead_key=dead_key).pattern == pattern


def test_an_unknown_dead_key_costs_nothing_where_two_keys_could_be_meant():
    tab = Tab().pass_screen("kot", alphabet="Polish").type("z", after_dead_key=True)
    assert tab.lives == 6
    assert tab.text("message").endswith("Ź Ż")


def test_a_ukrainian_apostrophe_is_given_and_is_no_guess():
    tab = Tab().pass_screen("мʼяч", alphabet="Ukrainian").type("ʼ")
    assert (tab.lives, tab.type("мяч").state) == (6, "won")
