"""The backup file: statistics, stars, settings, preferences, word lists and results."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, check_format, compact, listed, optional, parse_file
from hangman.model.lessons.grid import Grid
from hangman.model.preferences import Preferences
from hangman.model.settings import Settings
from hangman.runs.word_list import MAX_NAME, WordList
from hangman.storage.choices import PREFERENCES, SETTINGS
from hangman.storage.dealt_words import DEALT
from hangman.storage.documents import DAMAGED, Documents, document_text
from hangman.storage.grids import saved_grids, saving_grids
from hangman.storage.saved_lists import saved_lists, saving, with_own_ids
from hangman.storage.stars import STARS, Stars
from hangman.storage.statistics import STATISTICS, Statistics
from hangman.storage.trash import Changes
from hangman.text import Text, tr

FORMAT = "honest-hangman-backup"
VERSION = 2
_MAX_MEGABYTES = 100

# Each document of a backup, with the reader that checks it.
_DOCUMENTS: dict[str, Callable[[Json], Statistics | Stars | Settings | Preferences]] = {
    STATISTICS: Statistics.from_json,
    STARS: Stars.from_json,
    SETTINGS: Settings.from_json,
    PREFERENCES: Preferences.from_json,
}


def write_backup(local: Documents, lists: Documents, results: Documents) -> list[bytes]:
    """One file, or as many as keep each small enough to import. Each is a backup by itself."""
    files: list[Json] = [{"boards": [], "results": []}]
    for key, parse in _DOCUMENTS.items():
        document = local.read(key, parse)
        files[0][key] = document and document.to_json()
    parts = [("boards", word_list.to_json()) for word_list in saved_lists(lists)]
    parts += [("results", grid.to_json()) for grid in saved_grids(results)]
    size = len(_file(files[0]))
    for key, part in parts:
        needed = len(compact(part).encode()) + 1
        if size + needed > _MAX_MEGABYTES * 10**6:
            files.append({"boards": [], "results": []})
            size = len(_file(files[-1]))
        files[-1][key].append(part)
        size += needed
    return [_file(contents) for contents in files]


def _file(contents: Json) -> bytes:
    return compact({"format": FORMAT, "version": VERSION} | contents).encode()


def refuse_if_oversized(size: int) -> None:
    if size > _MAX_MEGABYTES * 10**6:
        raise InputError(tr("It is over {size} MB.", size=_MAX_MEGABYTES))


class Restored(NamedTuple):
    """`left_out` names each word, or list, that couldn't be restored."""

    changes: Changes
    left_out: list[Text]


def _readable_lists(saved: list[Json], left_out: list[Text]) -> Iterator[WordList]:
    for number, data in enumerate(saved, start=1):
        try:
            word_list, unplayable = WordList.from_json(data).without_unplayable()
        except InputError:
            name = str(data.get("name") or number)[:MAX_NAME]
            left_out.append(tr("the list “{name}”", name=name))
            continue
        left_out += (tr("“{word}” in “{name}”", word=it, name=word_list.name) for it in unplayable)
        if word_list.entries:
            yield word_list


def read_backup(content: bytes, lists: Documents, results: Documents, entropy: Entropy) -> Restored:
    """It replaces the documents and adds lists and results. A bad word costs only that word."""
    backup = parse_file(content)
    check_format(backup, FORMAT, VERSION)
    replaced: Changes = {}
    for key, parse in _DOCUMENTS.items():
        if key not in backup:  # it is from before there were such things
            continue
        data = optional(backup, key, dict)
        replaced[f"local/{key}"] = None if data is None else document_text(parse(data).to_json())
    left_out: list[Text] = []
    arrivals = _readable_lists(listed(backup, "boards", dict, len(content)), left_out)
    grids = map(Grid.from_json, listed({"results": []} | backup, "results", dict, len(content)))
    added = saving(with_own_ids(lists, arrivals, entropy)) | saving_grids(results, grids)
    return Restored(replaced | added, left_out)


def erasing(local: Documents) -> Changes:
    keys = [*_DOCUMENTS, *local.names(DEALT), *local.names(DAMAGED)]
    return dict.fromkeys(f"local/{key}" for key in keys)
