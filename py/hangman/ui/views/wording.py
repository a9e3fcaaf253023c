"""Sentences about a board, for the eye and for a screen reader."""

from hangman.engine.alphabet import Alphabet, capital
from hangman.engine.board import Board, Clue, Guess
from hangman.engine.rules import GALLOWS_MISSES, PHRASE_LIVES, WORD_LIVES, Rules
from hangman.engine.secret import BLANK
from hangman.model.par import counted_lives
from hangman.runs.rule_choice import RuleChoice
from hangman.text import Readable, Text, joined, tr, tr_count, tr_in

_LONGEST_QUOTE = 24
_SPOKEN = {BLANK: tr_in("read out for a gap", "blank"), " ": tr_in("read out for a gap", "space")}


def rules_line(rules: Rules | RuleChoice) -> Readable:
    if rules.lives:
        lives = counted_lives(rules.lives)
    else:
        lives = tr("{word} lives, or {phrase} for a phrase", word=WORD_LIVES, phrase=PHRASE_LIVES)
    if rules.draw_gallows:
        lives = tr("{lives} + {more} for the gallows", lives=lives, more=GALLOWS_MISSES)
    if rules.sudden_death:
        return joined(" · ", [lives, tr("a wrong word loses the game")])
    return joined(" · ", [lives, tr("a wrong word costs a life")])


def shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"


def guess_name(guess: Guess, alphabet: Alphabet) -> Readable:
    return (
        tr("“{word}”", word=shortened(guess.text))
        if guess.is_call
        else capital(guess.text, alphabet)
    )


def result(clue: Clue, alphabet: Alphabet) -> Text:
    name, times = guess_name(clue.guess, alphabet), len(clue.positions)
    if clue.guess.is_call:
        return tr("That’s the word!") if times else tr("No, it isn’t {word}.", word=name)
    if not times:
        return tr("No {letter}.", letter=name)
    return tr_count("One {letter}.", "{letter}, {count} times.", times, letter=name)


def spoken_pattern(board: Board) -> Readable:
    return joined(
        ", ", (_SPOKEN.get(cell) or cell for cell in capital(board.written, board.alphabet))
    )
