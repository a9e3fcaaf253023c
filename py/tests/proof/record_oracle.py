"""What is true of a record's JSON, by brute force. It shares no code with the audit."""

import hashlib
import json
import re
import unicodedata
from functools import cache


def digest(text):
    return hashlib.sha256(text.encode()).hexdigest()


def plain(text):
    return unicodedata.normalize("NFD", text).encode("ascii", "ignore").decode()


def answer(word, key):
    places = tuple(n for n, letter in enumerate(plain(word)) if letter == key)
    return places, "".join(word[n] for n in places)


def stated(clue):
    return tuple(clue["positions"]), clue["shows"]


def is_true_of(word, clue):
    if "call" not in clue:
        return answer(word, clue["letter"]) == stated(clue)
    is_right = plain(clue["call"]).replace(" ", "") == plain(word).replace(" ", "")
    shown = "".join(word[n] for n in clue["positions"])
    return is_right == bool(shown) and shown == clue["shows"]


def groups(words, key):
    """By answer, in Evil's order."""
    found = {}
    for word in words:
        found.setdefault(answer(word, key), []).append(word)
    order = sorted(found, key=lambda it: (-len(found[it]), len(it[0]), it))
    return {it: tuple(found[it]) for it in order}


@cache
def misses_forced(words):
    splits = (groups(words, key) for key in set(plain("".join(words))))
    return min(
        (
            max((not places) + misses_forced(kept) for (places, _), kept in split.items())
            for split in splits
            if len(split) > 1
        ),
        default=0,
    )


def hardest(words, key, lives):
    split = groups(words, key)
    return max(split, key=lambda it: min(lives, (not it[0]) + misses_forced(split[it])))


class Facts:
    """`is_provable(turn)` says whether the solver's budget is enough for that turn."""

    def __init__(self, data, pools, is_provable):
        # Hashes and keys are read in either case.
        data = json.loads(re.sub(r"\w{64}", lambda digits: digits[0].lower(), json.dumps(data)))
        self.data, self.clues, self.word = data, data["clues"], data.get("word")
        note = data.get("pool") or {}
        words = note.get("words") or pools.get(note.get("name"), [])
        is_known = digest("".join(f"{word}\n" for word in words)) == note.get("sha256")
        self.words = tuple(dict.fromkeys(words)) if is_known else ()
        self.is_provable = is_provable
        self.turns = range(1, len(self.clues) + 1)

    def left(self, turns):
        return tuple(w for w in self.words if all(is_true_of(w, c) for c in self.clues[:turns]))

    def lives(self, turns):
        rules, missed = self.data["rules"], [c for c in self.clues[:turns] if not c["positions"]]
        if rules["sudden_death"] and any("call" in clue for clue in missed):
            return 0
        return rules["lives"] + 4 * rules["draw_gallows"] - len(missed)

    def outcome(self, turns):
        if sum(len(c["positions"]) for c in self.clues[:turns]) == self.data["shape"].count("_"):
            return "won"
        return "playing" if self.lives(turns) > 0 else "lost"

    def is_possible(self):
        guesses = [(clue.get("call"), clue.get("letter")) for clue in self.clues]
        filled = [place for clue in self.clues for place in clue["positions"]]
        return (
            all(self.outcome(turn - 1) == "playing" for turn in self.turns)
            and len(set(guesses)) == len(guesses)
            and len(set(filled)) == len(filled)
        )

    def fits(self, word):
        written = self.data.get("spelling") or word
        return (
            word == self.word == written.lower().replace("'", "")
            and re.sub(r"[^\d ]", "_", word) == self.data["shape"]
            and re.sub(r"[^\d ']", "_", written) == (self.data.get("marks") or self.data["shape"])
            and all(is_true_of(word, clue) for clue in self.clues)
        )

    def opens(self, word):
        return digest(f"{self.data['nonce']}:{word}") == self.data["commitment"] and self.fits(word)

    def is_cut(self, number):
        cut = self.data["cut"]
        return (
            digest(f"{cut['salt']}:{cut['offset']}") == cut["commitment"]
            and int(number) == cut["number"]
            and self.words[(cut["offset"] + cut["number"]) % len(self.words)] == self.word
        )

    def _is_chosen(self, turn, choose):
        clue, words = self.clues[turn - 1], self.left(turn - 1)
        if "call" in clue:
            return bool(self.left(turn)) and (not clue["positions"] or len(words) == 1)
        return stated(clue) == choose(words, clue["letter"])

    def is_evils(self, turn):
        return self._is_chosen(turn, lambda words, key: next(iter(groups(words, key))))

    def is_hardest(self, turn):
        return self._is_chosen(turn, lambda words, key: hardest(words, key, self.lives(turn - 1)))

    def is_too_hard(self, turn):
        return self.is_evils(turn) and not self.is_provable(turn)

    def is_perfects_game(self):
        unproved = [turn for turn in self.turns if not self.is_provable(turn)]
        return self.data.get("unproved") in (None, unproved) and all(
            self.is_evils(turn) if turn in unproved else self.is_hardest(turn)
            for turn in self.turns
        )


# Every sentence that a check may affirm, and what must then be true.
CLAIMS = {
    r"The record names (\w+) .*?\.": lambda it, host: it.data["host"] == host.lower(),
    r"Its word gives its hash, and fits every answer in it\.": lambda it: it.opens(it.word),
    r"Every answer in it is the one that Evil gives\.": lambda it: all(map(it.is_evils, it.turns)),
    r"Every answer in it is the one that Perfect gives\.": Facts.is_perfects_game,
    r"That doesn't show which guesses were really made, or who won\.": lambda it: True,
    r"Each turn in the record is possible under the record's rules\.": Facts.is_possible,
    r"Every answer in the record is true of “(.*?)”\.": Facts.fits,
    r"The random key and “(.*?)” give the record's hash, and every .*? word\.": Facts.opens,
    r"Each answer to a letter keeps the biggest group of words, as Evil's must\.": (
        lambda it: all(map(it.is_evils, it.turns))
    ),
    r"Some word always fitted every answer\.": lambda it: it.left(None),
    r"“([^”]*)” is in the record's list of words\.": lambda it, word: word in it.words,
    r"“([^”]*)” is the first word of that list that fits\.": (
        lambda it, word: it.left(None)[0] == word
    ),
    r"The cut's hash matches, and with the number (\d+) the cut leads to that word\.": Facts.is_cut,
    r"The ending that the record states follows from its turns\.": (
        lambda it: it.outcome(None) == it.data["outcome"]
    ),
    r"The solver worked out (\d+) answers? again, and \w+ is the hardest .*? left\.": (
        lambda it, count: sum(map(it.is_hardest, it.turns)) >= int(count)
    ),
    r"The solver can't finish on \d+ turns? \((.*?)\)\. .*? must be\.": (
        lambda it, turns: all(it.is_too_hard(int(turn)) for turn in turns.split(", "))
    ),
}


def claims_in(text):
    """Each claim's pattern and values. A sentence that isn't listed can't be taken as true."""
    while text:
        found = next(filter(None, (re.match(pattern, text) for pattern in CLAIMS)), None)
        assert found, f"nothing says what makes this true: {text}"
        yield found.re.pattern, found.groups()
        text = text[found.end() :].lstrip()
