"""The backup file: statistics, stars, settings, preferences, word lists and results."""

import json
from collections.abc import Callable

from hangman.engine.chance import Entropy
from hangman.engine.errors import InputError
from hangman.engine.fields import Json, check_format, listed, optional, parse_file
from hangman.model.lessons.grid import Grid
from hangman.model.preferences import Preferences
from hangman.model.settings import Settings
from hangman.model.word_list import WordList
from hangman.storage.choices import PREFERENCES, SETTINGS
from hangman.storage.dealt_words import DEALT
from hangman.storage.documents import DAMAGED, Documents, document_text
from hangman.storage.grids import saved_grids, saving_grids
from hangman.storage.saved_lists import saved_lists, saving, with_own_ids
from hangman.storage.stars import STARS, Stars
from hangman.storage.statistics import STATISTICS, Statistics
from hangman.storage.trash import Changes
from hangman.text import tr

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


def write_backup(local: Documents, lists: Documents, results: Documents) -> bytes:
    backup: Json = {"format": FORMAT, "version": VERSION}
    for key, parse in _DOCUMENTS.items():
        document = local.read(key, parse)
        backup[key] = document and document.to_json()
    backup["boards"] = [word_list.to_json() for word_list in saved_lists(lists)]
    backup["results"] = [grid.to_json() for grid in saved_grids(results)]
    return json.dumps(backup, ensure_ascii=False, indent=1).encode()


def refuse_if_oversized(size: int) -> None:
    if size > _MAX_MEGABYTES * 10**6:
        raise InputError(tr("It is over {size} MB.", size=_MAX_MEGABYTES))


def read_backup(content: bytes, lists: Documents, results: Documents, entropy: Entropy) -> Changes:
    """It replaces the documents and adds lists and results. One bad part refuses the whole."""
    backup = parse_file(content)
    check_format(backup, FORMAT, VERSION)
    replaced: Changes = {}
    for key, parse in _DOCUMENTS.items():
        if key not in backup:  # it is from before there were such things
            continue
        data = optional(backup, key, dict)
        replaced[f"local/{key}"] = None if data is None else document_text(parse(data).to_json())
    saved = listed(backup, "boards", dict, len(content))
    arrivals = [WordList.from_json(data).checked() for data in saved]
    grids = map(Grid.from_json, listed({"results": []} | backup, "results", dict, len(content)))
    return replaced | saving(with_own_ids(lists, arrivals, entropy)) | saving_grids(results, grids)


def erasing(local: Documents) -> Changes:
    keys = [*_DOCUMENTS, *local.names(DEALT), *local.names(DAMAGED)]
    return dict.fromkeys(f"local/{key}" for key in keys)
