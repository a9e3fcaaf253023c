"""Saying before play whether a game can be won, and picking a length at which it can."""

from typing import NamedTuple

from hangman.engine.chance import Entropy, below
from hangman.model.settings import Settings
from hangman.model.sources import PoolWords
from hangman.model.word_files import Par, WordFiles, pool_file
from hangman.text import Readable, tr, tr_count


class Forecast(NamedTuple):
    """`enough` is set when the lives chosen are too few."""

    text: Readable = ""
    enough: int | None = None


def counted_lives(number: int) -> Readable:
    return tr_count("{count} life", "{count} lives", number)


def _par(files: WordFiles, settings: Settings, tier: str, length: int) -> Par | None:
    return files.par(files.current(pool_file(tier, length)), settings.mode.host)


def _likely_lengths(files: WordFiles, settings: Settings, tier: str) -> list[int]:
    """Against a host that dodges: those that best play can win, or else the nearest to that."""
    lengths, lives = files.lengths(tier), settings.rules.for_shape("").total_lives
    if not settings.mode.dodges:
        return lengths
    # With only a few words there is nothing to dodge among.
    lengths = [length for length in lengths if files.size(tier, length) >= 100]
    misses = {n: par.misses for n in lengths if (par := _par(files, settings, tier, n))}
    most = max(lives - 1, min(misses.values(), default=0))
    return [length for length in misses if misses[length] <= most] or lengths


def draw_length(files: WordFiles, settings: Settings, tier: str, entropy: Entropy) -> int:
    """Each in proportion to its number of words."""
    sizes = {n: files.size(tier, n) for n in _likely_lengths(files, settings, tier)}
    place = below(sum(sizes.values()), entropy)
    return next(length for length, size in sizes.items() if (place := place - size) < 0)


def forecast(files: WordFiles, settings: Settings, dealt_length: int = 0) -> Forecast:
    if not isinstance(source := settings.source, PoolWords):
        return Forecast(tr("No word comes up twice until all have.") if settings.mode.about else "")
    if not ((chosen := dealt_length or source.length) or settings.mode.dodges):
        return Forecast()
    length = chosen or _likely_lengths(files, settings, source.tier)[0]
    if (par := _par(files, settings, source.tier, length)) is None:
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
