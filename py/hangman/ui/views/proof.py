"""Hashes and verdicts."""

from hangman.proof.audit import Verdict
from hangman.text import Readable, tr
from hangman.ui.views.markup import Node, h

STATUS_NAMES = {
    "verified": tr("verified"),
    "contradicted": tr("contradicted"),
    "unverified": tr("unverified"),
}


def fact(label: Readable, value: str, testid: str | None = None) -> Node:
    return h("div", h("span", label), h("code", value, data_testid=testid), class_="fact")


def verdict_line(verdict: Verdict, testid: str | None = "verdict") -> Node:
    status = h("b", STATUS_NAMES[verdict.status], data_testid=testid)
    return h("p", status, " ", verdict.reason, class_=f"verdict {verdict.status}")
