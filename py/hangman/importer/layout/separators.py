"""Finding what stands between a word and its description."""

import re
from collections import Counter
from collections.abc import Sequence

from hangman.importer.layout.markers import without_marker
from hangman.importer.layout.vocabulary import role_of

CSV_SEPARATORS = ("\t", ";", ",", "|")
TYPED_SEPARATOR = re.compile(r"\t|\s(?:--?|[–—−]|->|→)(?:\s|$)|[–-]\s(?!und |and |or )|—|:\s|=>?")
SUBTITLE = re.compile(r"[A-Z0-9][\w '’]*+: [A-Z0-9][\w '’]*+")
_MADE_UP = re.compile(r"[/\\|:;=<>~#@%^&+$§¦→_*-]{2,}+|[~§¦→@^]")
_QUOTED = re.compile(r'(?:^|(?<=[,;|\t])) ?"(?:[^"]|"")*+"(?= ?(?:[,;|\t]|$))', re.MULTILINE)
_SAMPLE_LINES = 300
_SAMPLE_WIDTH = 2000
_MOST = 0.8


def sample_of(lines: Sequence[str]) -> list[str]:
    """The opening lines, with list markers gone and each quoted cell reduced to a letter."""
    opening = "\n".join(line[:_SAMPLE_WIDTH] for line in lines[:_SAMPLE_LINES])
    masked = _QUOTED.sub(_masked, opening).split("\n")
    return [without_marker(line) for line in masked if any(map(str.isalpha, line))]


def _masked(quoted: re.Match[str]) -> str:
    opens_line = quoted.string[max(quoted.start() - 1, 0)] in '\n"'
    closes_line = quoted.string[quoted.end() : quoted.end() + 1] in "\n"
    suspects = CSV_SEPARATORS if opens_line and closes_line else ("\t",)
    return quoted[0] if any(is_several_cards(quoted[0], s) for s in suspects) else "q"


def is_several_cards(text: str, separator: str) -> bool:
    """Whether what seems one quoted cell is several lines, each with the separator."""
    return "\n" in text and all(separator in line for line in text.split("\n") if line)


def made_up_separators(text: str) -> list[str]:
    """Quizlet lets people choose any separator, and they choose runs of symbols."""
    runs = Counter(_MADE_UP.findall(text))
    # Bold type, blanks to fill in, C++ and web addresses.
    return [
        run for run, _ in runs.most_common()[:4] if run.strip("*_") and run not in ("++", "://")
    ]


def find_separator(sample: list[str]) -> str:
    """The separator that the lines share, or "" for a list typed by hand."""
    if labelled := _header_separator(sample):
        return labelled
    if _share(sample, "\t") >= 0.5:
        return "\t"
    runs = [run for run in made_up_separators("\n".join(sample)) if run.strip(";|")]
    runs += [run for run in (";;", "||") if all(_is_only_use(run, line) for line in sample)]
    made_up = [run for run in runs if _share(sample, run) >= 0.6 and run not in ("--", "->", "=>")]
    if not made_up and _is_prose(sample):
        return ""
    tight = [s for s in CSV_SEPARATORS[1:] if _is_used_tightly(sample, s)]
    if leading := _leading(sample, [*made_up, *tight]):
        return leading
    if sum(TYPED_SEPARATOR.search(line) is not None for line in sample) >= len(sample) / 2:
        return ""
    return _loose_separator(sample)


def wraps_after_commas(lines: list[str]) -> bool:
    """Every line but the last ends in a comma, and people's spaces follow the others."""
    *wrapped, last = (line.strip() for line in lines[:_SAMPLE_LINES] or [""])
    is_spaced = any(", " in line for line in wrapped) and not last.endswith(",")
    return is_spaced and all(line.endswith(",") for line in wrapped)


def _is_prose(sample: list[str]) -> bool:
    """Most of it is long on both sides of any comma, and has nothing that a program writes."""
    if 5 * sum(bool(re.search(r"[;|]|,\S|\w  +\w| / ", line)) for line in sample) > len(sample):
        return False
    parts = ((line, line.rstrip(", ").split(", ")) for line in sample)
    prose = (line for line, it in parts if it[0].count(" ") > 2 and " " in it[-1])
    return 2 * sum(map(len, prose)) > sum(map(len, sample))


def _share(sample: list[str], separator: str) -> float:
    return sum(separator in line for line in sample) / max(len(sample), 1)


def _is_only_use(run: str, line: str) -> bool:
    return run[0] not in line.replace(run, "", 1) and not line.endswith(run)


def _header_separator(sample: list[str]) -> str:
    for line in sample[:5]:
        for separator in CSV_SEPARATORS:
            labels = [cell for cell in line.split(separator) if cell.strip()]
            if len(labels) > 1 and all(role_of(x) and x.split() == [x.strip()] for x in labels):
                return separator if _share(sample, separator) >= 0.5 else ""
    return ""


def _is_used_tightly(sample: list[str], separator: str) -> bool:
    """Programs write no space after a separator, and people do."""
    tight = re.compile(rf"{re.escape(separator)}(?:[^\s\d]|$)|\D{re.escape(separator)}\d")
    if separator == "|" and _share(sample, "|") >= 0.5:
        return True
    uses = sum(tight.search(line) is not None for line in sample)
    return uses > 0 and uses >= len(sample) * _share(sample, separator) / 2


def _leading(sample: list[str], candidates: list[str]) -> str:
    """The most widely used candidate, unless it mostly stands inside typed descriptions."""
    if not candidates:
        return ""
    widest = max(_share(sample, candidate) for candidate in candidates)
    best = next(c for c in candidates if _share(sample, c) >= _MOST * widest)
    ahead = behind = 0
    for line in sample:
        place, typed = line.find(best), TYPED_SEPARATOR.search(line)
        if typed and (place < 0 or typed.end() < place):
            behind += 1
        elif place >= 0:
            ahead += 1
    return best if ahead > behind else ""


def _loose_separator(sample: list[str]) -> str:
    # The first line may be a title.
    body = sample[1:] if len(sample) > 2 else sample
    for separator in (";", "–", ",", ":", " / ", "  "):
        if _share(body, separator) >= _MOST:
            return separator
    if sum(line.count(",") for line in sample) >= 1.5 * len(sample) > 0 or wraps_after_commas(
        sample
    ):
        return ","
    after_hyphen = [line.partition("-")[2] for line in body]
    if len(body) > 1 and all(after_hyphen) and _share(after_hyphen, " ") >= 0.6:
        return "-"
    return "/" if len(body) > 1 and _share(body, "/") == 1 else ""
