"""The review's first sentence, and its replay of the game with real words."""

from hangman.engine.alphabet import Alphabet, capital
from hangman.engine.board import Clue
from hangman.model.modes import MODES
from hangman.text import Readable, Text, joined, tr, tr_count
from hangman.ui.features.review.story import Sample, Step, Story
from hangman.ui.views import wording
from hangman.ui.views.markup import Node, View, fill, h, remembered


def _word(story: Story) -> Node:
    return h("b", capital(story.word, story.alphabet), class_="named", lang=story.alphabet.code)


def _lead(story: Story) -> Text:
    word = _word(story)
    if not story.is_known:
        return tr("{word} isn’t in my dictionary.", word=word)
    if story.start.total == 1:
        return tr("Only {word} fitted, right from the start.", word=word)
    for step in story.steps:
        if step.clue.guess.is_call and step.clue.is_hit:
            return tr_count(
                "You guessed {word} while {count} word fitted.",
                "You guessed {word} while {count} words still fitted.",
                step.kept.total + step.let_go.total,
                word=word,
            )
        if step.kept.total == 1:
            guess = wording.guess_name(step.clue.guess, story.alphabet)
            return tr("After {guess}, only {word} fitted.", guess=guess, word=word)
    return tr_count(
        "At the end, {count} word still fitted.",
        "At the end, {count} words still fitted.",
        (story.steps[-1].kept if story.steps else story.start).total,
    )


def _opening(story: Story) -> Text:
    if story.host == "classic":
        return tr_count(
            "At the start, {count} word that I know fitted the blanks.",
            "At the start, {count} words that I know fitted the blanks.",
            story.start.total,
        )
    return tr_count(
        "{host} had {count} word, and nowhere to hide.",
        "Here is the trick: {host} never picked a word. It held {count} words at once.",
        story.start.total,
        host=MODES[story.host].title,
    )


def _caught(word: str, clue: Clue, alphabet: Alphabet) -> list[Node | str]:
    """The word in capitals, with the guessed letter picked out."""
    key = None if clue.guess.is_call else capital(clue.guess.text, alphabet)
    return [h("mark", letter) if letter == key else letter for letter in capital(word, alphabet)]


def _dodge(step: Step, host: Readable, alphabet: Alphabet) -> Text:
    now = h(
        "b", *_caught(step.kept.words[0], step.clue, alphabet), class_="named", lang=alphabet.code
    )
    if not step.is_swap:
        return tr("{host} was thinking of {word}, and stuck with it.", host=host, word=now)
    return tr(
        "{host} was thinking of {old}, then secretly swapped to {new}.",
        host=host,
        old=h(
            "s", *_caught(step.thought_of, step.clue, alphabet), class_="named", lang=alphabet.code
        ),
        new=now,
    )


def _words(label: Text, sample: Sample, tag: str, alphabet: Alphabet) -> Node | None:
    if not sample.total:
        return None
    words = [part for word in sample.words for part in (" ", h(tag, word, lang=alphabet.code))]
    more = " …" if sample.total > len(sample.words) else None
    return h("p", h("b", label), *words, more, class_="some-words")


def _key(clue: Clue, alphabet: Alphabet) -> Node:
    sign = "?" if clue.guess.is_call else capital(clue.guess.text, alphabet)
    return h("span", sign, class_="tried hit" if clue.is_hit else "tried miss", aria_hidden=True)


def _step(step: Step, story: Story) -> Node:
    gone, kept = step.let_go.total, step.kept.total
    if story.host == "classic":
        dodge = None
        gone_label = tr_count("{count} ruled out:", "{count} ruled out:", gone)
        kept_label = tr_count("{count} still fits:", "{count} still fit:", kept)
    else:
        dodge = h("p", _dodge(step, MODES[story.host].title, story.alphabet), class_="dodge")
        gone_label = tr_count("Let {count} go:", "Let {count} go:", gone)
        kept_label = tr_count("Kept {count}:", "Kept {count}:", kept)
    return h(
        "li",
        _key(step.clue, story.alphabet),
        h(
            "div",
            h("h3", wording.result(step.clue, story.alphabet)),
            h("span", capital(step.written, story.alphabet), class_="so-far", aria_hidden=True),
            class_="reply",
        ),
        dodge,
        h("div", class_="kept-part", css_share=f"{kept / (kept + gone):.3f}"),
        _words(gone_label, step.let_go, "s", story.alphabet),
        _words(kept_label, step.kept, "span", story.alphabet),
    )


def _last_word(story: Story, rest: tuple[Step, ...]) -> Node:
    """Once one word is left there is no more to tell, so the later guesses share a row."""
    word = _word(story)
    if story.host == "classic":
        said = tr("It could only be {word}.", word=word)
    else:
        said = tr("Cornered! {host} had only {word} left.", host=MODES[story.host].title, word=word)
    guesses = (
        joined(
            " ", [wording.guess_name(it.clue.guess, story.alphabet), "✓" if it.clue.is_hit else "✗"]
        )
        for it in rest
    )
    then = tr("Then you guessed: {guesses}", guesses=joined(", ", guesses))
    return h(
        "li",
        h("span", "★", class_="tried hit", aria_hidden=True),
        h("h3", said, class_="reply"),
        h("p", then, class_="some-words") if rest else None,
        class_="last",
    )


def _named(story: Story) -> Node:
    text = tr(
        "Only now did {host} pick a word: {word}.",
        host=MODES[story.host].title,
        word=_word(story),
    )
    sign = h("span", "!", class_="tried", aria_hidden=True)
    return h("li", sign, h("h3", text, class_="reply"), class_="last")


@remembered
def story_view(story: Story) -> View:
    told = [step for step in story.steps if step.kept.total + step.let_go.total > 1]
    rows = [_step(step, story) for step in told]
    if story.steps and story.steps[-1].kept.total == 1:
        rows.append(_last_word(story, story.steps[len(told) :]))
    elif story.host != "classic":
        rows.append(_named(story))
    replay = h("ol", *rows, class_="replay") if rows else None
    return {
        "review-summary": fill(_lead(story)),
        "review": fill(h("p", _opening(story)), replay),
    }
