"""Today's card at home, the calendar, and what a day's ending adds."""

from datetime import date
from typing import NamedTuple

from hangman.model.days import FIRST_DAY, MONTHS, ONE_DAY, day_name
from hangman.text import Readable, Text, joined, tr, tr_count, tr_in
from hangman.ui.views.markup import Node, View, button, fill, h, remembered

_WEEKDAYS = (
    *(
        tr_in("weekday", "Mo"),
        tr_in("weekday", "Tu"),
        tr_in("weekday", "We"),
        tr_in("weekday", "Th"),
    ),
    *(tr_in("weekday", "Fr"), tr_in("weekday", "Sa"), tr_in("weekday", "Su")),
)
_SIGNS = {"won": "✓", "lost": "✗", "": ""}


class Diary(NamedTuple):
    """`marks` has each day of the chosen month: how its word went, and its puzzle's stars."""

    today: date
    chosen: date
    streak: int
    marks: dict[date, tuple[str, int]]


def _streak(days: int, testid: str | None = None) -> Text:
    number = h("b", str(days), data_testid=testid)
    return tr_count("{number} day in a row", "{number} days in a row", days, number=number)


def _day_buttons(diary: Diary, word: Text, puzzle: Text) -> list[Node]:
    (result, stars), day = diary.marks[diary.chosen], str(diary.chosen)
    return [
        button(
            joined(" ", [word, _SIGNS[result]]),
            "today:word",
            day,
            class_=None if result else "primary",
        ),
        button(joined(" ", [puzzle, "★" * stars]), "today:puzzle", day),
    ]


@remembered
def home_view(diary: Diary) -> View:
    calendar = button(tr("Calendar"), "open", "today", class_="link")
    run = h(
        "span", _streak(diary.streak, "streak"), " · ", class_=None if diary.streak else "unseen"
    )
    streak = h("p", run, calendar)
    buttons = _day_buttons(diary, tr("Today’s word"), tr("Today’s puzzle"))
    top = h("div", h("h2", day_name(diary.today)), streak, class_="card-top")
    return {"today-card": fill(top, h("div", *buttons, class_="day-buttons"))}


def _cell(day: date, diary: Diary) -> Node:
    result, stars = diary.marks[day]
    said: dict[str, Readable] = {"won": tr("solved"), "lost": tr("not solved"), "": ""}
    earned = tr_count("{count} star of 3", "{count} stars of 3", stars) if stars else None
    return h(
        "button",
        str(day.day),
        h("small", _SIGNS[result] + "★" * bool(stars)),
        type="button",
        data_action="today:turn",
        data_value=str(day),
        data_played=bool(result or stars),
        disabled=day > diary.today,
        aria_label=joined(", ", [day_name(day), said[result], earned]),
        aria_pressed=day == diary.chosen,
        aria_current="date" if day == diary.today else None,
    )


@remembered
def calendar_view(diary: Diary) -> View:
    first, last = min(diary.marks), max(diary.marks)
    cells = [h("td")] * first.weekday() + [h("td", _cell(day, diary)) for day in diary.marks]
    weeks = (h("tr", *cells[start : start + 7]) for start in range(0, len(cells), 7))

    def turn(sign: str, label: Text, day: date, is_shut: bool) -> Node:
        return button(
            sign, "today:turn", str(day), class_="close", aria_label=label, aria_disabled=is_shut
        )

    top = h(
        "div",
        turn("‹", tr("Previous month"), first - ONE_DAY, first <= FIRST_DAY),
        h("h3", tr("{month} {year}", month=MONTHS[first.month - 1], year=str(first.year))),
        turn("›", tr("Next month"), last + ONE_DAY, last >= diary.today),
        class_="card-top",
    )
    head = h("thead", h("tr", *(h("th", name, scope="col") for name in _WEEKDAYS)))
    buttons = h(
        "div",
        *_day_buttons(diary, tr("Play the word"), tr("Play the puzzle")),
        class_="day-buttons",
    )
    return {
        "calendar": fill(top, h("table", head, h("tbody", *weeks))),
        "chosen-day": fill(
            h(
                "div",
                h("h3", day_name(diary.chosen)),
                h("p", _streak(diary.streak)),
                class_="card-top",
            ),
            buttons,
        ),
    }


@remembered
def stage_view(diary: Diary) -> View:
    is_done = bool(diary.marks[diary.today][0])
    more = tr("A new word comes tomorrow.") if is_done else None
    return {
        "reward": fill(
            h("p", joined(" · ", [_streak(diary.streak) if diary.streak else None, more]))
        )
    }
