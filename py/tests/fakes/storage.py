"""A browser's stores, and one page's way into each."""

from fakes.loop import Gate
from hangman.storage.backends import StorageError


class Store:
    """localStorage, sessionStorage or a database. A full one still lets things be removed."""

    def __init__(self, items=()):
        self.items, self.is_full, self.is_blocked = dict(items), False, False
        self.writes_held = Gate()


class _Access:
    def __init__(self, store, effects):
        self._store, self._effects = store, effects
        self.is_closed = False

    def _items(self, *, adds=False):
        if self.is_closed or self._store.is_blocked or (adds and self._store.is_full):
            raise StorageError
        return self._store.items


class KeyValues(_Access):
    """`refused` holds what the page tried to store and couldn't."""

    def __init__(self, store, effects, on_change=lambda key: None):
        super().__init__(store, effects)
        self.refused, self._on_change = {}, on_change

    def get(self, key):
        return self._items().get(key)

    def set(self, key, value):
        self._effects.append(f"set {key}")
        self.refused[key] = value
        items = self._items(adds=True)
        del self.refused[key]
        if items.get(key) != value:
            items[key] = value
            self._on_change(key)

    def remove(self, key):
        self._effects.append(f"remove {key}")
        self.refused.pop(key, None)
        if self._items().pop(key, None) is not None:
            self._on_change(key)

    def names(self):
        return list(self._items())


class Database(_Access):
    async def everything(self):
        await Gate().passed()
        return dict(self._items())

    async def write(self, changes):
        self._effects.append(f"write {list(changes)}")
        await self._store.writes_held.passed()
        items = self._items(adds=any(text is not None for text in changes.values()))
        for key, text in changes.items():
            if text is None:
                items.pop(key, None)
            else:
                items[key] = text
