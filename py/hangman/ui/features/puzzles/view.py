"""Today's puzzle, the ladder and the archive."""

from typing import NamedTuple

from hangman.model.offer import Offer
from hangman.model.puzzles import LADDER
from hangman.text import Text, tr, tr_count
from hangman.ui.features.puzzles.stage import star_row
from hangman.ui.views.markup import Node, View, fill, h, offer_button, options, remembered


class Archive(NamedTuple):
    """A page holds as many as the ladder, which is page 0."""

    stars: dict[int, int]
    total: int = 0
    today: int = 0
    page: int = 0

    def next_unsolved(self, after: int) -> int:
        numbers = [*range(after + 1, self.total + 1), *range(1, after + 1)]
        unsolved: list[int] = [number for number in numbers if number not in self.stars]
        return (unsolved or [1])[0]

    def numbers(self, page: int) -> range:
        return range(page * LADDER + 1, min((page + 1) * LADDER, self.total) + 1)


def _tile(number: int, stars: int) -> Node:
    label = tr_count(
        "Puzzle {number}, {count} star", "Puzzle {number}, {count} stars", stars, number=str(number)
    )
    face = h("b", str(number)), h("small", "★" * stars or "·")
    return h(
        "li",
        h(
            "button",
            *face,
            type="button",
            data_action="puzzles:play",
            data_value=str(number),
            aria_label=label,
            data_stars=stars,
        ),
    )


def _feature(heading: Text, offer: Offer, stars: int, is_main: bool) -> Node:
    play = offer_button(offer, class_="primary" if is_main else None)
    return h("div", h("h3", heading, " ", star_row(stars) if stars else None), play, class_="card")


def _page_name(numbers: range) -> Text:
    if numbers.start == 1:
        return tr("1 to {last}: from gentle to hard", last=numbers[-1])
    return tr("{first} to {last}", first=str(numbers.start), last=str(numbers[-1]))


@remembered
def archive_view(archive: Archive) -> View:
    stars, total, today, page = archive
    if not total:
        return {}
    pages = ((str(n), _page_name(archive.numbers(n))) for n in range(-(-total // LADDER)))
    is_done_today, following = today in stars, str(archive.next_unsolved(0))
    earned = tr_count("You have {count} star.", "You have {count} stars.", sum(stars.values()))
    return {
        "puzzle-picks": fill(
            _feature(
                tr("Today’s puzzle"),
                Offer(tr("Play the puzzle"), "today:puzzle"),
                stars.get(today, 0),
                not is_done_today,
            ),
            _feature(
                tr("Your next one"),
                Offer(tr("Play puzzle {number}", number=following), "puzzles:play", following),
                0,
                is_done_today,
            ),
        ),
        "puzzle-stars": fill(earned),
        "puzzle-page": fill(*options(pages), value=str(page)),
        "puzzle-grid": fill(*(_tile(n, stars.get(n, 0)) for n in archive.numbers(page))),
    }
