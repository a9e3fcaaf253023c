"""Pictures are data: every SVG in site/pictures is inlined and offered."""

from typing import NamedTuple
from xml.etree import ElementTree

from hangman.engine.fields import Json
from hangman.engine.rules import GALLOWS_MISSES, MAX_LIVES
from hangman_tools.errors import ToolError
from hangman_tools.paths import SITE

PARTS = MAX_LIVES + GALLOWS_MISSES
PICTURE_TEXTS = ("title",)


class Pictures(NamedTuple):
    markup: str
    style: str
    listing: list[Json]


def pictures() -> Pictures:
    markup, listing = "", []
    style = "".join(
        f'[data-drawn~="{n}"] [data-part="{n}"]{{--drawn:1}}\n' for n in range(1, PARTS + 1)
    )
    for file in sorted((SITE / "pictures").glob("*.svg")):
        text = file.read_text(encoding="utf-8")
        svg = ElementTree.fromstring(text)
        numbers = {int(part.attrib["data-part"]) for part in svg.iterfind(".//*[@data-part]")}
        if numbers != set(range(1, PARTS + 1)):
            raise ToolError(f"{file.name} must number its parts from 1 to {PARTS}")
        name = file.stem
        markup += f'<div id="picture-{name}" class="picture" data-drawn="1 2 3 4">{text}</div>'
        style += f'[data-picture="{name}"] #picture-{name}{{display:block}}\n'
        complete_at = [int(count) for count in svg.attrib["data-complete-at"].split()]
        texts = {field: svg.attrib[f"data-{field}"] for field in PICTURE_TEXTS}
        listing.append({"name": name, **texts, "complete": complete_at})
    return Pictures(markup, style, listing)
