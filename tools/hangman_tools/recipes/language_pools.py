"""The recipe for the Family pools in languages other than English."""

import gzip
import itertools
import json
import re
from collections.abc import Iterator

import msgpack
import simplemma

from hangman_tools.recipes.screened_pools import LENGTHS, exclusions
from hangman_tools.recipes.word_sources import Source, from_npm, from_wheel

# The letters of each language's own words, which keeps most borrowed ones out.
LETTERS = {
    "de": "a-zäöüß",
    "es": "a-záéíóúüñ",
    "fr": "a-zàâçéèêëîïôùûüÿœæ",
    "it": "a-zàèéìòù",
    "pl": "a-ząćęłńóśźż",
    "pt": "a-záâãàçéêíóôõú",
    "ru": "а-яё",
}
_RANKED = 40_000
# A model read this many of the commonest. Raising it lets unread words in.
_READ = 3200
# Emoji groups of animals and plants, food, places, activities and objects.
_THINGS = range(3, 8)


def sources(language: str) -> tuple[Source, Source, Source]:
    counts = f"data/large_{language}.msgpack.gz"
    return (
        from_wheel("wordfreq", "wordfreq", counts, "CC BY-SA 4.0"),
        from_npm("LDNOOBW", "naughty-words", f"{language}.json", "CC BY 4.0"),
        from_npm("Emoji names", "emojibase-data", f"{language}/data.json", "MIT, Unicode data"),
    )


def ranking(counts: Source, language: str) -> Iterator[str]:
    _, *by_frequency = msgpack.unpackb(gzip.decompress(counts.content))
    for word in itertools.islice(itertools.chain(*by_frequency), _RANKED):
        yield word
        if language == "de":  # wordfreq writes ß as ss
            yield word.replace("ss", "ß")


def _is_base_form(word: str, language: str) -> bool:
    forms = (word, word.capitalize()) if language == "de" else (word,)
    return any(
        simplemma.is_known(form, language) and simplemma.lemmatize(form, language) == form
        for form in forms
    )


def family_pool(language: str) -> list[str]:
    """The commonest base forms, and rarer ones that name a picture, less the exclusions."""
    counts, blocklist, emoji = sources(language)
    blocked = {word.lower() for word in json.loads(blocklist.text)}
    things = {it["label"].lower() for it in json.loads(emoji.text) if it.get("group") in _THINGS}
    spelled = re.compile(f"[{LETTERS[language]}]+")
    bases = [
        word
        for word in dict.fromkeys(ranking(counts, language))
        if len(word) in LENGTHS and spelled.fullmatch(word) and word not in blocked
        if _is_base_form(word, language)
    ]
    read = bases[:_READ] + [word for word in bases[_READ:] if word in things]
    excluded = exclusions(language)
    return [word for word in read if word not in excluded]
