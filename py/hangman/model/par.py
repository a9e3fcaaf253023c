"""Saying before play whether a game can be won, and picking a length at which it can."""

from typing import NamedTuple

from hangman.engine.chance import Entropy, below
from hangman.model.settings import Settings
from hangman.model.sources import PoolWords
from hangman.model.word_files import AMERICAN, WordFile, WordFiles
from hangman.text import Readable, tr, tr_count


class Forecast(NamedTuple):
    """`enough` is set when the lives chosen are too few."""

    text: Readable = ""
    enough: int | None = None


def counted_lives(number: int) -> Readable:
    return tr_count("{count} life", "{count} lives", number)


def _likely_files(
    files: WordFiles, settings: Settings, source: PoolWords, spelling: str
) -> dict[int, WordFile]:
    """By length. Against a host that dodges: those that best play can win, or else the nearest."""
    found = {n: source.file(files, n, spelling) for n in files.lengths(source.tier)}
    if not settings.mode.dodges:
        return found
    # With only a few words there is nothing to dodge among.
    found = {n: file for n, file in found.items() if file.lines >= 100}
    host, lives = settings.mode.host, settings.rules.for_shape("").total_lives
    misses = {n: par.misses for n, file in found.items() if (par := files.par(file, host))}
    most = max(lives - 1, min(misses.values(), default=0))
    return {n: found[n] for n in misses if misses[n] <= most} or found


def draw_length(
    files: WordFiles, settings: Settings, source: PoolWords, spelling: str, entropy: Entropy
) -> int:
    """Each in proportion to its number of words."""
    sizes = {n: it.lines for n, it in _likely_files(files, settings, source, spelling).items()}
    place = below(sum(sizes.values()), entropy)
    return next(length for length, size in sizes.items() if (place := place - size) < 0)


def forecast(
    files: WordFiles, settings: Settings, spelling: str = AMERICAN, dealt: WordFile | None = None
) -> Forecast:
    """Of the file that was `dealt`, or else of what a player with this spelling would get."""
    if not isinstance(source := settings.source, PoolWords):
        return Forecast(tr("No word comes up twice until all have.") if settings.mode.about else "")
    chosen = dealt or (source.file(files, source.length, spelling) if source.length else None)
    if not (chosen or settings.mode.dodges):
        return Forecast()
    file = chosen or next(iter(_likely_files(files, settings, source, spelling).values()))
    if (par := files.par(file, settings.mode.host)) is None:
        return Forecast()
    rules, needed = settings.rules.for_shape(""), par.misses + 1
    lives = counted_lives(needed)
    if not settings.mode.dodges:
        return Forecast(tr("With {lives}, best play is sure of any of these words.", lives=lives))
    if needed <= rules.total_lives:
        if not chosen:
            return Forecast(tr("You get a length that best play can win."))
        if par.is_proved:
            return Forecast(tr("Best play wins this with {lives}.", lives=lives))
        return Forecast(tr("The best known play wins this with {lives}.", lives=lives))
    lives = counted_lives(rules.total_lives)
    if par.at_least < rules.total_lives:
        text = tr("No way to force a win with {lives} is known.", lives=lives)
    elif settings.mode.host == "evil":
        # A call can't help against Perfect. Against Evil that is not proved.
        text = tr("No one can force a win with {lives} by guessing letters.", lives=lives)
    else:
        text = tr("No one can force a win with {lives}.", lives=lives)
    return Forecast(text, needed - (rules.total_lives - rules.lives))
