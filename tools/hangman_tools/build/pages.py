"""The site's templates, rendered in a language. Nothing here needs Pyodide."""

import gettext
import io
import json
from typing import NamedTuple

from babel import Locale
from babel.lists import format_list
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from hangman.engine.alphabet import ALPHABETS, ENGLISH
from hangman.engine.fields import Json
from hangman.engine.rules import MAX_LIVES
from hangman.model.word_files import pack_file
from hangman.shipped_pools import editions
from hangman.text import Language, Text
from hangman_tools.build.pictures import pictures
from hangman_tools.build.room_settings import RoomSettings
from hangman_tools.paths import SITE

MANIFEST_SOURCE = "manifest.webmanifest"
# As it is served: IIS refuses an ending that it doesn't know.
MANIFEST = "manifest.json"
MANIFEST_TEXTS = ("name", "short_name", "description")


class Translation(NamedTuple):
    """A language's tag, such as `pt-BR`, its compiled catalogue, and Python's part of it."""

    code: str
    mo: bytes = b""
    python_mo: bytes = b""

    def catalogue(self) -> gettext.NullTranslations:
        if not self.mo:
            return gettext.NullTranslations()
        return gettext.GNUTranslations(io.BytesIO(self.mo))

    def file_name(self, name: str) -> str:
        """`about.de.html`: beside the English file, so that its relative links hold."""
        return name.replace(".", f".{self.code}.", 1) if self.mo else name


SOURCE = Translation("en")


def environment(translation: Translation = SOURCE) -> Environment:
    jinja = Environment(
        loader=FileSystemLoader(SITE),
        extensions=["jinja2.ext.i18n"],
        autoescape=True,
        undefined=StrictUndefined,
    )
    jinja.policies["ext.i18n.trimmed"] = True
    # By default keys are sorted, but the order of the packs is the order on the page.
    jinja.policies["json.dumps_kwargs"] = {"separators": (",", ":")}
    jinja.install_gettext_translations(translation.catalogue(), newstyle=True)  # type: ignore[attr-defined]
    return jinja


def _own_name(code: str) -> str:
    name = Locale.parse(code, sep="-").display_name or code
    return name[0].upper() + name[1:]


def render(name: str, site_index: Json, translation: Translation = SOURCE) -> str:
    say = Language(translation.catalogue()).say
    locale = translation.code.replace("-", "_")
    jinja = environment(translation)
    jinja.filters["number"] = lambda number: say(Text("{0}", (("0", number),)))
    jinja.filters["listed"] = lambda items: format_list(items, locale=locale)
    jinja.globals |= {
        "language": translation.code,
        "languages": [(code, _own_name(code)) for code in (SOURCE.code, *site_index["languages"])],
        "app": site_index["app"],
        "site_index": site_index,
        "pictures": Markup(pictures().markup),
        "alphabets": [(code, say(alphabet.name)) for code, alphabet in ALPHABETS.items()],
        "keys": ENGLISH.keys,
        "own_words": [
            name
            for name in (f"{translation.code}/family.txt", f"{translation.code}/excluded.tsv")
            if translation.mo and name in site_index["words"]
        ],
        "max_lives": MAX_LIVES,
        "packs": [
            (editions(pack_file(pack))[-1], say(Text(title)), source == "model")
            for pack, (title, *_, source) in site_index["packs"].items()
        ],
        "rooms": RoomSettings(**site_index["rooms"]),
        "help_page": translation.file_name("about.html"),
        "manifest": translation.file_name(MANIFEST),
    }
    return jinja.get_template(name).render() + "\n"


def manifest(translation: Translation = SOURCE) -> str:
    source, catalogue = json.loads((SITE / MANIFEST_SOURCE).read_bytes()), translation.catalogue()
    texts = {field: catalogue.gettext(source[field]) for field in MANIFEST_TEXTS}
    return json.dumps(source | texts | {"lang": translation.code}, ensure_ascii=False, indent=2)
