"""Picture packs: the clue is an emoji, and the entry is its CLDR name in any locale.

The selections and the plainer English names are model-labelled. There is no pack of flags, because
Windows draws a flag as its country's two letters.
"""

import json
from collections.abc import Iterator

from hangman.engine.alphabet import ENGLISH, Alphabet
from hangman.engine.errors import InputError
from hangman.engine.secret import canonical
from hangman_tools.word_sources import Source, from_npm

# Later emoji are blank boxes on many school devices.
NEWEST_EMOJI = 12.1
YOUNG_READERS = "young-readers"
YOUNG_READERS_LENGTHS = range(3, 7)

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
PLAINER_NAMES = {
    "en": dict(pair.strip().split(" ", 1) for pair in _PLAINER_ENGLISH.split(",")),
}


def emoji_names(locale: str) -> Source:
    return from_npm("Emoji names", "emojibase-data", f"{locale}/data.json", "MIT, Unicode data")


def bare(emoji: str) -> str:
    """Without the selector that asks for a drawing in colour."""
    return emoji.replace("\ufe0f", "")


def picture_pack(
    name: str, locale: str = "en", alphabet: Alphabet = ENGLISH
) -> Iterator[tuple[str, str]]:
    """Each spelling with its emoji, less the names that the alphabet can't play, and repeats."""
    items = {bare(item["emoji"]): item for item in json.loads(emoji_names(locale).text)}
    seen = set()
    for emoji in SELECTIONS[name].split():
        item = items[emoji]
        if item["version"] > NEWEST_EMOJI:
            raise ValueError(f"{emoji} in {name} is newer than emoji {NEWEST_EMOJI}")
        spelling = PLAINER_NAMES.get(locale, {}).get(emoji, item["label"])
        try:
            word = canonical(spelling, alphabet)
        except InputError:
            continue
        is_short = spelling.isalpha() and len(word) in YOUNG_READERS_LENGTHS
        if word not in seen and (is_short or name != YOUNG_READERS):
            seen.add(word)
            yield spelling, item["emoji"]
