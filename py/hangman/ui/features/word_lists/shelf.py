"""The saved lists, without parsing again the one that was just saved, which may be long."""

from hangman.runs.word_list import WordList
from hangman.storage.documents import Documents
from hangman.storage.saved_lists import find_list, saved_lists, saving
from hangman.storage.trash import Changes


class Shelf:
    def __init__(self, documents: Documents) -> None:
        self._documents = documents
        self._latest: tuple[WordList, str | None] | None = None

    def saving(self, word_list: WordList) -> Changes:
        changes = saving([word_list])
        self._latest = word_list, changes[f"lists/{word_list.id}"]
        return changes

    def _as_saved(self) -> WordList | None:
        if self._latest and self._documents.text(self._latest[0].id) == self._latest[1]:
            return self._latest[0]
        return None

    async def find(self, list_id: str) -> WordList:
        if self._latest and self._latest[0].id == list_id:
            await self._documents.refresh()
            if (latest := self._as_saved()) and latest.id == list_id:
                return latest
        return await find_list(self._documents, list_id)

    def everything(self) -> list[WordList]:
        """By name, as of the documents' last refresh."""
        return saved_lists(self._documents, self._as_saved())
