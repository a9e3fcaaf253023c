"""The words of the first two levels of Kids: what a five-year-old says on seeing the picture.

The selection and its exceptions are model-compiled.
"""

from collections.abc import Iterator

from hangman.engine.alphabet import Alphabet
from hangman.engine.secret import canonical
from hangman_tools.packs.pictures import bare, picture_names

FIRST_WORDS = "first-words"
LENGTHS = range(3, 7)

# Each language keeps those whose name is one short word. Of two with one name, the first stays.
SELECTION = """
    🐒 🐕 🐺 🦊 🐈 🦁 🐅 🐎 🦓 🦌 🐄 🐖 🐑 🐐 🐪 🦒 🐘 🐁 🐇 🦔 🦇 🐻 🐨 🐼 🐔 🐤 🐦 🐧 🦆 🦢 🦉 🦜
    🐸 🐢 🐍 🐉 🐋 🐬 🐟 🦈 🐙 🦀 🐌 🦋 🐛 🐜 🐝 🕷 🕸 🍇 🍉 🍊 🍋 🍌 🍍 🍎 🍐 🍒 🍓 🥝 🍅 🥔 🥕 🌽
    🥒 🍞 🧀 🍟 🍕 🥚 🥗 🍿 🧂 🍚 🍨 🍪 🍰 🥧 🍬 🍯 🥛 🧃 🧊 🥄 🌹 🌼 🌳 🌵 🍃 🍄 🌙 ☀ ⭐ ☁ 🌧 🌨
    ⚡ 🔥 💧 🌊 ⛰ 🌋 🗺 🏝 🏖 🏠 🏰 ⛺ 🚂 🚌 🚕 🚗 🚚 🚜 🏍 🚲 ⛵ 🚢 ✈ 🚀 ⌚ 🕰 🎁 🎈 ⚽ 🥅 🛷 🪁
    🎲 🧸 🧩 🧣 🧤 🧥 🧦 👗 👕 👞 👢 👑 👒 🧢 💍 🎀 👓 👜 🎒 🧳 ☂ 🔔 🎸 🎹 🥁 📱 📷 🕯 📖 ✏ 🖊 🖍
    ✂ 📦 🔒 🔑 🔨 🚪 🛏 🛋 🪑 🚿 🛁 🧹 🧺 🧼 🦵 🦶 👂 👃 🦷 🦴 👁 👄 ✋ 👶 🤡 👻 🤖 ❤ 🚩
"""
# A small child's word, where the packs have an older child's or the selection lacks the picture.
_YOUNGER = {
    "en": "⚽ ball, 🚲 bike, ⛵ boat, ✈ plane, 🧸 teddy, 🍃 leaf, 👜 bag, 🛁 bath, 👕 shirt",
    "de": "⚽ Ball, ⛵ Boot, 🧸 Teddy, 🛁 Wanne, 👜 Tasche",
    "es": "⚽ pelota, 🚲 bici, 🧸 osito",
    "fr": "⚽ ballon, 👜 sac, 🎿 ski, 🧵 fil, 🌉 pont",
    "it": "⚽ palla, 🚲 bici, ⛵ barca, 🌲 pino, 🎿 sci, 🧵 filo",
    "pt": "⚽ bola, ⛵ barco, 🍇 uva",
}
# Their name in the packs is short, but is not what a small child says.
_NOT_SAID = {"es": "🖍 🥧", "fr": "🎈 📦", "it": "🥅", "pt": "🦌"}
# Here the packs name the game, and a child names the ball.
_ONLY_IF_RENAMED = "⚽"


def first_words(alphabet: Alphabet) -> Iterator[tuple[str, str]]:
    """Each spelling with its emoji."""
    pairs = _YOUNGER.get(alphabet.code, "").split(",")
    younger = dict(pair.split() for pair in pairs if pair)
    skipped = {_ONLY_IF_RENAMED, *_NOT_SAID.get(alphabet.code, "").split()} - younger.keys()
    named = {bare(form): (name, form) for name, form in picture_names(alphabet.code)}
    seen = set()
    for emoji in dict.fromkeys([*SELECTION.split(), *younger]):
        name, form = named[emoji]
        spelling = younger.get(emoji, name)
        word = canonical(spelling, alphabet)
        is_short = len(spelling) in LENGTHS and len(word) in LENGTHS
        if spelling.isalpha() and is_short and emoji not in skipped and word not in seen:
            seen.add(word)
            yield spelling, form
