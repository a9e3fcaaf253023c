"""The teacher's results, in a database of their own."""

from collections.abc import Iterable

from hangman.engine.fields import parse_object
from hangman.model.lessons.grid import Grid
from hangman.storage.documents import DAMAGED, Documents, document_text
from hangman.storage.trash import Changes


def saved_grids(documents: Documents) -> list[Grid]:
    """The latest first, as of the documents' last refresh."""
    keys = (key for key in documents.names() if not key.startswith(DAMAGED))
    found = filter(None, (documents.read(key, Grid.from_json) for key in keys))
    return sorted(found, key=lambda grid: -grid.made_at)


def merged(documents: Documents, grid: Grid) -> Grid:
    """The stored grid with these attempts added. Nothing already in it is lost."""
    whole = documents.read(grid.id, Grid.from_json) or grid
    for attempt in grid.attempts:
        whole = whole.with_attempt(attempt)
    return whole


async def add_to_grids(documents: Documents, grids: Iterable[Grid]) -> bool:
    """False if a reload would lose them."""
    await documents.refresh()
    wholes = [merged(documents, grid) for grid in grids]
    written = [documents.write(it.id, it.to_json(), (Grid.from_json, it)) for it in wholes]
    return await documents.commit() and all(written)


def saving_grids(documents: Documents, grids: Iterable[Grid]) -> Changes:
    return {f"results/{it.id}": document_text(merged(documents, it).to_json()) for it in grids}


def with_later_results(documents: Documents, deleted: Changes) -> Changes:
    """Deleted grids, with whatever has been handed in for them since."""
    texts = (text for place, text in deleted.items() if text and place.startswith("results/"))
    return deleted | saving_grids(documents, (Grid.from_json(parse_object(it)) for it in texts))
