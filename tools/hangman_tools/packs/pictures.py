"""Picture packs: the clue is an emoji, and the entry is its CLDR name in any locale.

The selections and the plainer names are model-made. There is no pack of flags, because
Windows draws a flag as its country's two letters.
"""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import canonical
from hangman_tools.recipes.word_sources import Source, from_npm

# Later emoji are blank boxes on many school devices.
NEWEST_EMOJI = 12.1
YOUNG_READERS = "young-readers"
YOUNG_READERS_LENGTHS = range(3, 7)
# Vietnamese puts a space between the syllables of one word.
YOUNG_READERS_SPACES = {"vi": 1}
CLDR_LOCALES = {"nb": "no"}
# CODE.txt has a line for each name that replaces CLDR's: the emoji, a space and the name.
PLAINER = Path(__file__).with_name("plainer")

# A whole animal is chosen over its face, because most locales name the face "face of a ...".
SELECTIONS = {
    "animals": """
        🐒 🦍 🦧 🐕 🐩 🐺 🦊 🦝 🐈 🦁 🐅 🐆 🐎 🦓 🦌 🐄 🐖 🐗 🐏 🐑 🐐 🐪 🦙 🦒 🐘 🦏 🦛 🐁 🐀 🐹
        🐇 🐿 🦔 🦇 🐻 🐨 🐼 🦥 🦦 🦨 🦘 🦡 🦃 🐔 🐓 🐤 🐦 🐧 🕊 🦅 🦆 🦢 🦉 🦩 🦚 🦜 🐸 🐊 🐢 🦎
        🐍 🦕 🐋 🐬 🐟 🐡 🦈 🐙 🦀 🦞 🦐 🦑 🦪 🐌 🦋 🐛 🐜 🐝 🐞 🦗 🕷 🦂 🦟
    """,
    "food": """
        🍇 🍈 🍉 🍊 🍋 🍌 🍍 🥭 🍎 🍐 🍑 🍒 🍓 🥝 🍅 🥥 🥑 🍆 🥔 🥕 🌽 🌶 🥒 🥬 🥦 🧄 🧅 🥜 🌰 🍞
        🥐 🥖 🥨 🥯 🥞 🧇 🧀 🥩 🥓 🍔 🍟 🍕 🌭 🥪 🌮 🌯 🧆 🥚 🥗 🍿 🧈 🧂 🍚 🍛 🍜 🍝 🍠 🍣 🥟 🥠
        🍨 🍩 🍪 🎂 🧁 🥧 🍫 🍬 🍭 🍯 🥛 🧃
    """,
    # Only those whose name is one short word are kept, so each locale gets its own share.
    YOUNG_READERS: """
        🐒 🐕 🐺 🦊 🐈 🦁 🐅 🐎 🦓 🦌 🐄 🐖 🐑 🐐 🐪 🦙 🐁 🐀 🐇 🦇 🐻 🐨 🐼 🦥 🦦 🦨 🦃 🐤 🐦 🦅
        🦆 🦢 🦉 🦜 🐸 🐢 🦎 🐍 🐉 🐋 🐟 🦈 🐚 🦀 🐌 🐜 🐝 🕷 🕸 🌹 🌷 🌼 🌳 🌵 🍃 🍇 🍈 🍊 🍋 🍌
        🥭 🍎 🍐 🍑 🍅 🥔 🥕 🌽 🧅 🍞 🧇 🧀 🍕 🌮 🥚 🥗 🧈 🧂 🍚 🍪 🍰 🥧 🍬 🍯 🥛 🧊 🥄 🗺 🏝 🧱
        🏠 🏫 🏰 ⛺ 🌉 🚂 🚌 🚕 🚗 🚚 ⚓ 🛶 🚢 🚀 ⌚ 🕰 🌙 ☀ ⭐ ☁ 🌧 🔥 🌊 🎁 🎫 🏆 🏅 🛷 🪁 🎲
        🧶 👖 🧣 🧤 🧥 🧦 👗 🩳 👛 👞 👢 👑 👒 🧢 💍 🔔 📻 🎸 🎹 🎻 🥁 📱 📷 🕯 📖 ✏ 🖊 🖍 📦 📏
        🔒 🔑 🔨 🧲 🚪 🛏 🪑 🚿 🧹 🧺 🧼 🧽 🦵 🦶 👂 👃 🦷 🦴 👁 👄 ✋ 👶 🤡 👻 👽 🤖 ❤ 🚩
    """,
    "going-places": """
        🚂 🚊 🚝 🚌 🚑 🚒 🚓 🚕 🚗 🚚 🚜 🏎 🏍 🦽 🚲 🛴 🛹 🚏 🛤 ⛽ 🚦 🛑 ⚓ ⛵ 🛶 🚤 ⛴ 🚢 ✈ 🪂
        🚁 🚡 🛰 🚀 🛸 🗺 🧭 🏖 🏝 🏟 🏠 🏥 🏦 🏨 🏫 🏭 🏰 🗽 ⛲ ⛺ 🌉 🎠 🎡 🎢 🎪 🏙
    """,
    "around-the-house": """
        🚪 🛏 🛋 🪑 🚽 🚿 🛁 🧷 🧹 🧺 🧻 🧼 🧽 🧯 🥄 🥢 🍼 ⏰ 🕰 ⌛ 🌡 📻 ☎ 🔋 🔌 💻 🖨 ⌨ 📺 🕯
        💡 🔦 📚 📰 ✉ 📦 📫 ✏ 🖊 📅 📎 📌 📏 ✂ 🗑 🔒 🔑 🔨 🔧 🧰 🧲 🧵 🧶 🖼 🩹
    """,
    "fun-and-games": """
        ⚽ ⚾ 🏀 🏐 🏈 🎾 🎳 🏒 🏓 🏸 🥊 🥅 ⛳ ⛸ 🎣 🎿 🛷 🎯 🪀 🪁 🔮 🎮 🕹 🎲 🧩 🧸 ♟ 🎨 🖌 🖍
        🏆 🏅 🎈 🎆 🎇 🎉 🎁 🎫 🎤 🎧 🎷 🎺 🎸 🎹 🎻 🪕 🥁 🎵 🤖 🤡 🛹
    """,
    "nature-and-weather": """
        💐 🌸 🌹 🌻 🌼 🌷 🌱 🌲 🌳 🌴 🌵 ☘ 🍀 🍁 🍃 🍄 🌾 🐚 🕸 🐾 🌍 ⛰ 🌋 🏜 🏝 🌅 🌕 🌙 ☀ 🪐
        ⭐ 🌠 🌌 ☁ ⛈ 🌧 🌨 ⚡ 🌪 🌫 🌬 🌈 ❄ ☃ ☄ 🔥 💧 🌊 🧊
    """,
    "wear-and-carry": """
        👓 🕶 🥽 🥼 🦺 👔 👕 👖 🧣 🧤 🧥 🧦 👗 👘 🥻 🩱 🩳 👚 👛 👜 🛍 🎒 👞 👟 👠 👡 🩰 👢 👑 👒
        🎩 🎓 🧢 ⛑ 💄 💍 🎀 ⌚ ☂ 🧳 💼 📱 📷 💳 🔍 🤿 🥾
    """,
}

# Seen as the site's font draws them, these get another word from a child, or none. They keep
# their names, for games from earlier editions.
_UNCLEAR = """
    🦧 🐩 🐆 🐗 🐏 🐿 🦦 🦡 🐓 🕊 🐡 🦑 🦪 🍈 🥭 🌰 🥯 🧆 🍛 🍠 🥟 🥠 🚊 🚝 🚏 🛶 ⛴ 🏟 🏦 🏨 🗽
    🪀 🎇 🎉 🎫 🪕 🌸 🌱 ☘ 🌾 🌌 🌫 ☄ 🥼 👘 🥻 👚 👛 🥾
"""
# A child says leaf, pin and trash can.
_UNCLEAR_IN_ENGLISH = "🍃 📌 🗑"

# What a child would say, where CLDR describes the drawing instead.
_PLAINER_ENGLISH = """
    🐑 sheep, 🐤 chick, 🦕 dinosaur, 🐡 pufferfish, 🐛 caterpillar, 🐝 bee, 🐞 ladybug,
    🦗 grasshopper, 🐚 shell, 🕸 web, 🍊 orange, 🍎 apple, 🥝 kiwi, 🌽 corn, 🌶 chili pepper,
    🥬 lettuce, 🥖 baguette, 🧀 cheese, 🥩 steak, 🍟 French fries, 🥗 salad, 🍚 rice, 🍛 curry,
    🍜 noodles, 🍠 sweet potato, 🍰 cake, 🍫 chocolate, 🍯 honey, 🥛 milk, 🧃 juice, 🌼 flower,
    🌲 pine tree, 🌳 tree, 🍃 leaves, 🍀 four-leaf clover, 🌾 grain, 🌍 Earth, 🗺 map, 🏖 beach,
    🏝 island, 🌉 bridge, 🏙 city, 🎠 carousel, 🎡 Ferris wheel, 🚂 train, 🚗 car, 🚚 truck,
    🦽 wheelchair, 🛴 scooter, ⛽ gas pump, 🚦 traffic light, 🚡 cable car, 🕰 clock, ⌛ hourglass,
    🌙 moon, 🪐 planet, 🌌 Milky Way, ⛈ thunderstorm, 🌧 rain, 🌨 snow, ⚡ lightning, 🌬 wind,
    💧 raindrop, 🌊 wave, 🎁 gift, 🎀 bow, 🏅 medal, 🏈 football, 🥅 goal, ⛳ golf, 🎣 fishing,
    🎯 target, 🎲 dice, 🧩 puzzle, ♟ chess, 🎨 paints, 🎧 headphones, 🎹 piano, 👔 tie, 👕 T-shirt,
    🩱 swimsuit, 👚 blouse, 👞 shoe, 👟 sneaker, 👠 high heel, 👡 sandal, 👢 boot, 👒 hat, 🧢 cap,
    ⛑ helmet, 🧳 suitcase, 📱 phone, 🔍 magnifying glass, 📖 book, 📦 box, 📫 mailbox, 📏 ruler,
    🔒 lock, 🔌 plug, 🛋 sofa, 🧻 toilet paper, 🖼 picture, 🩹 bandage, ✋ hand, 🤡 clown,
    ❤ heart, 🚩 flag
"""


def emoji_names(locale: str) -> Source:
    """English has emojibase's copy of CLDR, which also gives each emoji's age and exact form."""
    if locale == "en":
        return from_npm("Emoji names", "emojibase-data", "en/data.json", "MIT, Unicode data")
    file = f"annotations/{CLDR_LOCALES.get(locale, locale)}/annotations.json"
    return from_npm("Emoji names", "cldr-annotations-full", file, "Unicode-3.0")


def bare(emoji: str) -> str:
    """Without the selector that asks for a drawing in colour."""
    return emoji.replace("\ufe0f", "")


def plainer_names(locale: str) -> dict[str, str]:
    if locale == "en":
        pairs = _PLAINER_ENGLISH.split(",")
    else:
        # A new alphabet's language has CLDR's own names until they are read.
        file = PLAINER / f"{locale}.txt"
        pairs = file.read_text(encoding="utf-8").splitlines() if file.exists() else []
    return dict(pair.strip().split(" ", 1) for pair in pairs if not pair.startswith("#"))


@cache
def _written_forms() -> dict[str, str]:
    """Each selected emoji, as every language's files write it."""
    items = {bare(item["emoji"]): item for item in json.loads(emoji_names("en").text)}
    forms = {}
    for emoji in " ".join(SELECTIONS.values()).split():
        if items[emoji]["version"] > NEWEST_EMOJI:
            raise ValueError(f"{emoji} is newer than emoji {NEWEST_EMOJI}")
        forms[emoji] = items[emoji]["emoji"]
    return forms


@cache
def _names(locale: str) -> dict[str, str]:
    data = json.loads(emoji_names(locale).text)
    if locale == "en":
        names = {bare(item["emoji"]): item["label"] for item in data}
    else:
        items = data["annotations"]["annotations"]
        names = {emoji: item["tts"][0] for emoji, item in items.items() if "tts" in item}
    # CLDR has no-break spaces in some names.
    return {emoji: " ".join(n.split()) for emoji, n in (names | plainer_names(locale)).items()}


def picture_names(locale: str) -> list[tuple[str, str]]:
    """A name for every emoji of any selection, with that emoji."""
    return [(_names(locale)[emoji], form) for emoji, form in _written_forms().items()]


def _is_short_word(spelling: str, locale: str) -> bool:
    letters = spelling.replace(" ", "", YOUNG_READERS_SPACES.get(locale, 0))
    return letters.isalpha() and len(letters) in YOUNG_READERS_LENGTHS


def picture_pack(
    name: str, locale: str = "en", alphabet: Alphabet = ENGLISH
) -> Iterator[tuple[str, str]]:
    """Each spelling with its emoji, less unclear pictures, unplayable names and repeats."""
    seen = set()
    unclear = (_UNCLEAR + _UNCLEAR_IN_ENGLISH * (locale == "en")).split()
    for emoji in (it for it in SELECTIONS[name].split() if it not in unclear):
        spelling = _names(locale)[emoji]
        try:
            word = canonical(spelling, alphabet)
        except InputError:
            continue
        if word not in seen and (name != YOUNG_READERS or _is_short_word(spelling, locale)):
            seen.add(word)
            yield spelling, _written_forms()[emoji]
