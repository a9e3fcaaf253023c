"""How a run went, and its words to practise. Every kind of run ends with this."""

from hangman.runs.run import Summary
from hangman.text import tr, tr_count
from hangman.ui.views.markup import Node, button, h

_MOST_SHOWN = 200


def summary_parts(summary: Summary) -> list[Node]:
    won, played, missed = summary
    parts = [h("p", tr("You got {won} of {total}.", won=won, total=played))] if played else []
    if not missed.entries:
        return parts
    words = [
        h("li", it.written, title=it.description or None) for it in missed.entries[:_MOST_SHOWN]
    ]
    if (more := len(missed.entries) - _MOST_SHOWN) > 0:
        words.append(h("li", tr_count("and {count} more", "and {count} more", more)))
    language = missed.alphabet.code
    return [
        *parts,
        h("h3", tr("Words to practise")),
        h(
            "ul",
            *words,
            class_="to-practise",
            translate="no",
            lang=language,
            data_testid="missed-words",
        ),
    ]


def practise_button(summary: Summary, action: str, style: str | None = "primary") -> Node | None:
    return (
        button(tr("Practise the missed words"), action, class_=style)
        if summary.missed.entries
        else None
    )
