"""Whether to ask which code page a file is in, and the examples to ask with.

Nothing here overrules chardet. Only a known language does that, or the answer to the question.
"""

import re
from collections.abc import Iterable
from itertools import pairwise
from typing import NamedTuple

from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.importer.formats.text_file import code_pages
from hangman.importer.languages import OWN_LETTERS
from hangman.importer.table import excerpt
from hangman.text import Text, joined, tr

_WORD = re.compile(rb"[A-Za-z\x80-\xff]++")
_BROKEN = re.compile("[\x80-\x9f\ufffd]")
_SAMPLE_WORDS = 300
_SIGNS = frozenset("‘’‚“”„«»–—…•·°€£×÷½№\xa0")


class PageChoice(NamedTuple):
    """`examples` are the same words in each page. The first `rivals` of them are to ask about."""

    page: str
    examples: dict[str, str]
    rivals: int

    @property
    def question(self) -> Text | None:
        if self.rivals < 2:
            return None
        *first, last = [f"“{it}”" for it in self.examples.values()][: self.rivals]
        return tr(
            "The file doesn’t say how its letters are stored. Which is right: {first} or {last}?",
            first=joined(", ", first),
            last=last,
        )


def pages_of(languages: Iterable[str]) -> list[str]:
    """English fits in every page, so beside another language it says nothing."""
    known = [ALPHABETS[code] for code in languages if code in ALPHABETS]
    return list(dict.fromkeys(it.code_page for it in [a for a in known if a != ENGLISH] or known))


def page_choice(content: bytes, guess: str, known: list[str], *, is_answer: bool) -> PageChoice:
    """`guess` is chardet's page, or the owner's answer. `known` are those of its languages."""
    words = list(dict.fromkeys(it for it in _WORD.findall(content) if not it.isascii()))
    words = [it[:60] for it in words[:: len(words) // _SAMPLE_WORDS + 1]]
    page = guess if is_answer or guess in known or not known else known[0]
    pages = dict.fromkeys([ENGLISH.code_page, page, *code_pages()])
    texts = {it: tuple(word.decode(it, "replace") for word in words) for it in pages}
    misfits = {it: _misfits(text) for it, text in texts.items()}
    if is_answer:
        rivals = []
    elif len(known) == 1:  # but the clues may be in some other language
        rivals = [guess] if misfits[guess] == 0 < misfits[page] else []
    else:
        fewest = min(misfits[it] for it in known or pages)
        rivals = [it for it in known or pages if misfits[it] <= fewest + bool(fewest)]
    asked = {texts[it] for it in (page, *rivals)}
    # Of the pages that give the same text, one will do.
    distinct = {texts[it]: it for it in (*reversed(pages), page)}
    order = sorted(pages, key=lambda it: (texts[it] not in asked, misfits[it]))
    whole = (it for it in order if texts[it] in asked or not _BROKEN.search("".join(texts[it])))
    shown = [it for it in whole if it in distinct.values()]
    return PageChoice(page, _examples({it: texts[it] for it in shown}), len(asked))


def _misfits(words: tuple[str, ...]) -> int:
    """How many of the words no one language could have."""
    marked = [set(word.replace("İ", "ı").lower()) - _SIGNS - set(ENGLISH.keys) for word in words]
    usable = [it for it, word in zip(marked, words, strict=True) if not _is_jumbled(word)]
    languages = (set(own + "¿¡" * (code == "es")) for code, own in OWN_LETTERS.items())
    return len(words) - max(sum(it <= own for it in usable) for own in languages)


def _is_jumbled(word: str) -> bool:
    """As “niÒo”, “niсo” with a Cyrillic letter, and “ni·o” are."""
    is_mixed = re.search("[A-Za-z]", word) and re.search("[\u0370-\u04ff]", word)
    has_late_capital = any(a.islower() and b.isupper() for a, b in pairwise(word))
    return bool(is_mixed or has_late_capital or re.search(r"\w[‚„“”«»•·°€£×÷½№¿¡]\w", word))


def _examples(texts: dict[str, tuple[str, ...]]) -> dict[str, str]:
    """The fewest words that tell the pages apart."""
    shown: dict[str, tuple[str, ...]] = dict.fromkeys(texts, ())
    for _ in texts:
        trials = (
            {page: (*shown[page], word) for page, word in zip(texts, forms, strict=True)}
            for forms in zip(*texts.values(), strict=True)
        )
        shown = max(trials, key=lambda trial: len(set(trial.values())), default=shown)
        if len(set(shown.values())) == len(texts):
            break
    return {page: excerpt(", ".join(words)) for page, words in shown.items()}
