"""Which of a device's voices says a word."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

_SAME_LANGUAGE = {"no": "nb"}
# Apple lists its joke voices beside the real ones.
_NOVELTIES = (
    "albert badnews bahh bells boing bubbles cellos deranged goodnews hysterical jester organ "
    "pipeorgan princess superstar trinoids whisper wobble zarvox"
)
# Apple's robotic voices, which are better than silence.
_ROBOTIC = "eddy flo fred grandma grandpa junior kathy ralph reed rocko sandy shelley"
# The countries whose words the packs use, where the language's code is not the country's.
_HOME_REGIONS = {"en": "us", "pt": "br"}


class Voice(NamedTuple):
    name: str
    tag: str
    is_local: bool = True
    is_default: bool = False
    uri: str = ""


def _subtags(tag: str) -> list[str]:
    return tag.lower().replace("_", "-").split("-")  # Android writes en_US


def language_of(tag: str) -> str:
    primary = _subtags(tag)[0]
    return _SAME_LANGUAGE.get(primary, primary)


def _region_of(tag: str) -> str:
    return next((it for it in _subtags(tag)[1:] if len(it) == 2 or it.isdigit()), "")


def _is_among(voice: Voice, names: str) -> bool:
    """Safari translates a voice's name, but not the end of its URI."""
    own = (voice.name.partition("(")[0], voice.uri.rpartition(".")[2])
    return any(it.lower().replace(" ", "") in names.split() for it in own)


def _is_plain(voice: Voice) -> bool:
    is_espeak_variant = "+" in voice.name  # such as German+Demonic
    return not is_espeak_variant and not _is_among(voice, _NOVELTIES)


def plain_voice(
    voices: Iterable[Voice], language: str, browser_tags: Sequence[str] = ()
) -> Voice | None:
    """The best for this language. Only a local one will do: any other sends the word away."""
    regions = [_region_of(it) for it in browser_tags if language_of(it) == language]
    regions = list(filter(None, regions))

    def rank(voice: Voice) -> tuple[bool, int, bool, bool]:
        region = _region_of(voice.tag)
        return (
            _is_among(voice, _ROBOTIC),
            regions.index(region) if region in regions else len(regions),
            not voice.is_default,
            region != _HOME_REGIONS.get(language, language),
        )

    fit = (it for it in voices if it.is_local and language_of(it.tag) == language)
    return min(filter(_is_plain, fit), key=rank, default=None)
