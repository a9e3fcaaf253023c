"""The public API's `load_pool`. It is here because the word files are installed with the tools."""

from hangman.engine.errors import InputError
from hangman.engine.pool import Pool
from hangman_tools.pools import alphabet_of, pool_files


def load_pool(name: str) -> Pool:
    """A shipped pool, by the name that a record gives it, such as `family-5`."""
    # The files for any length mix shapes, which a Pool can't.
    pools = {known: text for known, text in pool_files().items() if "-any" not in known}
    if name in pools:
        return Pool(pools[name], alphabet_of(name))
    tier = str(name).rpartition("-")[0] or name
    if alike := [known for known in pools if known.rpartition("-")[0] == tier]:
        raise InputError(f"There is no pool called “{name}”. Try one of: {', '.join(alike)}.")
    tiers = ", ".join(dict.fromkeys(known.rpartition("-")[0] for known in pools))
    raise InputError(
        f"There is no pool called “{name}”. A name is like “family-5”: one of {tiers}, "
        "and a length."
    )
