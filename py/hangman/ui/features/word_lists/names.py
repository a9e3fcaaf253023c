"""Names for lists that their owner didn't name."""

from collections.abc import Iterable

from hangman.runs.word_list import MAX_NAME


def name_of_group(group: str, whole: str) -> str:
    """The name of the whole comes first, as far as there is room for it."""
    if not group or group == whole:
        return whole
    room = MAX_NAME - len(group) - len(": ")
    if len(whole) > room:
        whole = whole[: max(room + 1, 0)].rpartition(" ")[0]
    return f"{whole}: {group}" if whole else group[:MAX_NAME].rstrip()


def unused_name(name: str, taken: Iterable[str]) -> str:
    """The name itself, or else with a number above any that it has had."""
    taken = set(taken)
    if name not in taken:
        return name
    used = [n for n in range(2, len(taken) + 100) if numbered(name, n) in taken]
    return numbered(name, max(used, default=1) + 1)


def numbered(name: str, number: int) -> str:
    ending = f" ({number})"
    return name[: MAX_NAME - len(ending)] + ending
