"""The choice of a voice, from lists shaped like those of real devices."""

import pytest

from hangman.model.voices import Voice, plain_voice

APPLE = "com.apple.speech.synthesis.voice."


@pytest.mark.parametrize(
    ("tag", "language", "fits"),
    [
        ("fi-FI", "fi", True),
        ("fil-PH", "fi", False),
        ("de", "de", True),
        ("de_DE", "de", True),
        ("EN-gb", "en", True),
        ("no-NO", "nb", True),
        ("nb_NO", "nb", True),
        ("nn-NO", "nb", False),
        ("", "en", False),
    ],
)
def test_the_whole_primary_tag_must_match(tag, language, fits):
    assert bool(plain_voice([Voice("Any", tag)], language)) == fits


@pytest.mark.parametrize(
    "unfit",
    [
        Voice("Google US English", "en-US", is_local=False),
        Voice("Bad News", "en-US"),
        Voice("Bulles", "en-US", uri=APPLE + "Bubbles"),
        Voice("English (America)+Demonic espeak-ng", "en-US"),
    ],
)
def test_remote_and_joke_voices_never_speak(unfit):
    unfit, plain = unfit._replace(is_default=True), Voice("Daniel", "en-GB")
    assert plain_voice([unfit], "en") is None
    assert plain_voice([unfit, plain], "en", ["en-US"]) == plain


def test_a_robotic_voice_is_the_last_resort():
    eddy, anna = Voice("Eddy (German (Germany))", "de-DE"), Voice("Anna", "de-AT")
    assert plain_voice([eddy, anna], "de", ["de-DE"]) == anna
    assert plain_voice([eddy], "de") == eddy


def test_the_browsers_region_comes_first_then_the_default_then_the_packs_country():
    india, britain, america = (Voice(it, f"en_{it}") for it in ("IN", "GB", "US"))
    default = Voice("Karen", "en-AU", is_default=True)
    voices = [india, britain, america, default]
    assert plain_voice(voices, "en", ["de-IN", "en", "en-GB", "en-US"]) == britain
    assert plain_voice(voices, "en", ["en-NZ"]) == default
    assert plain_voice(voices[:-1], "en", ["de-DE"]) == america
