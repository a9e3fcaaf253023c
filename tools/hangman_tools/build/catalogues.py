"""Checking and compiling the languages' catalogues: site/locale/CODE.po."""

import io
import re
import sys
from collections import Counter
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

from babel import Locale, UnknownLocaleError
from babel.messages import Catalog, Message
from babel.messages.mofile import write_mo
from babel.messages.pofile import PoFileError, read_po

from hangman_tools.build.language_names import alphabet_names
from hangman_tools.build.messages import PLACEHOLDER, all_messages
from hangman_tools.build.pages import SOURCE, Translation
from hangman_tools.errors import ToolError
from hangman_tools.paths import SITE

LOCALE = SITE / "locale"
_TEMPLATE_PLACEHOLDER = re.compile(r"%\(\w+\)s")
_TAG = re.compile(r"</?\w[^<>]*>")
# A plural form may spell its number out, as in "one life".
_COUNTS = {"{count}", "%(count)s", "%(num)s"}
# A compiled catalogue carries dates, and the build must be repeatable.
_NO_DATE = datetime(2000, 1, 1, tzinfo=UTC)


def locale_of(code: str) -> Locale:
    try:
        locale = Locale.parse(code.replace("-", "_"))
    except (ValueError, UnknownLocaleError):
        raise ToolError(f"“{code}” is not a language code, such as de or pt_BR") from None
    if str(locale) == SOURCE.code:
        raise ToolError("English is the source, so it has no catalogue")
    return locale


def read_catalogue(file: Path) -> Catalog:
    locale = locale_of(file.stem)
    try:
        return read_po(io.BytesIO(file.read_bytes()), locale, abort_invalid=True)
    except (PoFileError, ValueError, LookupError) as error:
        raise ToolError(f"{file.name} is not a valid catalogue: {error}") from None


def _forms(text: str | tuple[str, ...] | list[str] | None) -> list[str]:
    return [text] if isinstance(text, str) else list(text or [""])


def _translated(source: Message, catalogue: Catalog) -> list[str]:
    """Its forms in that language, or none if any is missing or still to be checked."""
    message = catalogue.get(_forms(source.id)[0], source.context)
    if message is None or message.fuzzy or _forms(message.id) != _forms(source.id):
        return []
    forms = _forms(message.string)
    wanted = catalogue.num_plurals if source.pluralizable else 1
    return forms if all(forms) and len(forms) == wanted else []


def _label(source: Message) -> str:
    return f"“{_forms(source.id)[0]}”" + (f" ({source.context})" if source.context else "")


def _placeholders(text: str) -> set[str]:
    patterns = (PLACEHOLDER, _TEMPLATE_PLACEHOLDER)
    return {match[0] for pattern in patterns for match in pattern.finditer(text)}


def _faults(source: Message, form: str) -> Iterator[str]:
    english = _forms(source.id)
    in_each = [_placeholders(text) for text in english]
    required = set.intersection(*in_each) - (_COUNTS if source.pluralizable else set())
    for name in sorted(_placeholders(form) - set.union(*in_each)):
        yield f"has the unknown placeholder {name}"
    for name in sorted(required - _placeholders(form)):
        yield f"lacks the placeholder {name}"
    if not any(file.endswith(".html") for file, _ in source.locations):
        return
    # A template's message goes into the page as markup, perhaps inside an attribute.
    if Counter(_TAG.findall(form)) != Counter(_TAG.findall(english[-1])):
        yield "must keep the same HTML tags"
    elif set('<>"') & set(_TAG.sub("", form)) - set(_TAG.sub("", english[-1])):
        yield 'must not hold <, > or "; use the language’s own quotation marks'
    if "%" in _TEMPLATE_PLACEHOLDER.sub("", form.replace("%%", "")):
        yield "must write a per cent sign as %%"


def _names(catalogue: Catalog) -> dict[str, str]:
    return alphabet_names(catalogue.locale) if catalogue.locale else {}


def to_translate(catalogue: Catalog, template: Catalog) -> Catalog:
    """The template without the names that CLDR has in this catalogue's language."""
    rest, names = Catalog(), _names(catalogue)
    for source in template:
        if source.id and (source.context or source.id not in names):
            rest[source.id] = source
    return rest


def missing(catalogue: Catalog, template: Catalog) -> list[str]:
    sources = (source for source in to_translate(catalogue, template) if source.id)
    return [f"{_label(s)} is not translated" for s in sources if not _translated(s, catalogue)]


def mistakes(catalogue: Catalog, template: Catalog) -> list[str]:
    """The translations that would break the page."""
    return [
        f"the translation of {_label(source)} {fault}"
        for source in template
        if source.id
        for form in _translated(source, catalogue)
        for fault in _faults(source, form)
    ]


def problems(folder: Path = LOCALE) -> list[str]:
    """Everything that keeps a language from being complete and correct."""
    template = all_messages()
    catalogues = {file.name: read_catalogue(file) for file in sorted(folder.glob("*.po"))}
    return [
        f"{name}: {problem}"
        for name, catalogue in catalogues.items()
        for problem in mistakes(catalogue, template) + missing(catalogue, template)
    ]


def _mo(catalogue: Catalog, sources: list[Message]) -> bytes:
    shipped = Catalog(catalogue.locale, creation_date=_NO_DATE, revision_date=_NO_DATE)
    shipped.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
    for source in sources:
        if source.id and (forms := _translated(source, catalogue)):
            string = tuple(forms) if source.pluralizable else forms[0]
            shipped.add(source.id, string, context=source.context)
    write_mo(mo := io.BytesIO(), shipped)
    return mo.getvalue()


def _compiled(file: Path, template: Catalog) -> Translation:
    catalogue = read_catalogue(file)
    if wrong := mistakes(catalogue, template):
        raise ToolError(f"{file.name}: {wrong[0]}")
    if gaps := missing(catalogue, template):
        print(f"{file.name}: {len(gaps)} of the messages will be in English", file=sys.stderr)
    for english, name in _names(catalogue).items():
        if english not in catalogue:
            catalogue.add(english, name)
    # The pages are translated here, so the browser needn't have what only they say.
    for_python = [m for m in template if any(not at.endswith(".html") for at, _ in m.locations)]
    code = str(locale_of(file.stem)).replace("_", "-")
    return Translation(code, _mo(catalogue, list(template)), _mo(catalogue, for_python))


def translations(folder: Path = LOCALE) -> list[Translation]:
    """A gap falls back to English, so that a translator can look at unfinished work."""
    files = sorted(folder.glob("*.po"))
    template = all_messages() if files else Catalog()
    return [_compiled(file, template) for file in files]
