"""A browser's stores, and one page's way into each."""

from fakes.loop import Gate
from hangman.storage.areas import PREFIX
from hangman.storage.backends import StorageError
from hangman.storage.keys import Keys


class Store:
    """localStorage, sessionStorage or a database. A full one still lets things be removed."""

    def __init__(self, items=()):
        self.items, self.is_full, self.is_blocked = dict(items), False, False
        self.writes_held = Gate()
        # Hears of each access, and may make it fail.
        self.on_access = lambda access, adds: None


class _Access:
    def __init__(self, store, effects):
        self._store, self._effects = store, effects
        self.is_closed = False

    def _items(self, *, adds=False):
        self._store.on_access(self, adds)
        if self.is_closed or self._store.is_blocked or (adds and self._store.is_full):
            raise StorageError
        return self._store.items


class KeyValues(_Access):
    """`refused` holds what the page tried to store and couldn't."""

    def __init__(self, store, effects, area, on_change=lambda key: None):
        super().__init__(store, effects)
        self.refused, self._area, self._on_change = {}, area, on_change

    def get(self, key):
        return self._items().get(key)

    def set(self, key, value):
        self._effects.append(f"set {key}")
        assert key.startswith(PREFIX) and Keys().place(self._area, key[len(PREFIX) :]), (
            f"{key} is not declared"
        )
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
    def __init__(self, store, effects, area):
        super().__init__(store, effects)
        self._area = area

    async def names(self):
        await Gate().passed()
        return sorted(self._items())

    async def read(self, start):
        await Gate().passed()
        return {key: text for key, text in self._items().items() if key.startswith(start)}

    async def update(self, keys, rewrite):
        self._effects.append(f"write {list(keys)}")
        await self._store.writes_held.passed()
        changes = rewrite({key: text for key, text in self._items().items() if key in keys})
        items = self._items(adds=any(text is not None for text in changes.values()))
        for key, text in changes.items():
            assert Keys().place(self._area, key), f"{key} is not declared"
            if text is None:
                items.pop(key, None)
            else:
                items[key] = text
        await Gate().passed()  # the page hears of it only afterwards
