"""Finding every message that people read, in Python, templates and data."""

import ast
import json
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from babel.messages import Catalog
from babel.messages.extract import extract_from_file
from jinja2.ext import babel_extract

from hangman_tools.build.pages import MANIFEST_SOURCE, MANIFEST_TEXTS
from hangman_tools.build.pictures import PICTURE_TEXTS, pictures
from hangman_tools.build.words import packs
from hangman_tools.paths import PACKAGE, SITE

PLACEHOLDER = re.compile(r"\{(\w+)\}")
# Each function's leading arguments.
_SIGNATURES = {
    "tr": ("message",),
    "tr_count": ("message", "plural", "count"),
    "tr_in": ("context", "message"),
}
_JINJA_OPTIONS = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}


class Found(NamedTuple):
    line: int
    message: str | tuple[str, ...]
    context: str | None = None


def _calls(source: str) -> Iterator[tuple[str, ast.Call]]:
    """Babel's own extractor loses a message whose values hold another, so this reads the tree."""
    calls = [node for node in ast.walk(ast.parse(source)) if isinstance(node, ast.Call)]
    for call in sorted(calls, key=lambda call: (call.lineno, call.col_offset)):
        function = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        if function in _SIGNATURES:
            yield function, call


def _literals(function: str, call: ast.Call) -> dict[str, str]:
    return {
        role: argument.value
        for role, argument in zip(_SIGNATURES[function], call.args, strict=False)
        if isinstance(argument, ast.Constant) and isinstance(argument.value, str)
    }


def _fault(function: str, call: ast.Call) -> str | None:
    signature, texts = _SIGNATURES[function], _literals(function, call)
    if len(call.args) != len(signature):
        return f"takes {', '.join(signature)}, then keyword arguments"
    for role in signature:
        if role != "count" and not texts.get(role):
            return f"needs a literal string, not empty, as its {role}"
    wanted = set(PLACEHOLDER.findall(texts["message"] + texts.get("plural", "")))
    wanted -= {"count"}.intersection(signature)
    given = {keyword.arg or "**" for keyword in call.keywords}
    if wanted != given:
        return f"has the placeholders {sorted(wanted)}, but is given {sorted(given)}"
    return None


def faulty_calls(source: str, file: str) -> Iterator[str]:
    """The calls whose message can't be extracted, or whose placeholders can't be filled."""
    for function, call in _calls(source):
        if fault := _fault(function, call):
            yield f"{file}:{call.lineno}: {function}() {fault}"


def python_messages(source: str) -> Iterator[Found]:
    for function, call in _calls(source):
        texts = _literals(function, call)
        if message := texts.get("message"):
            forms = (message, texts["plural"]) if "plural" in texts else message
            yield Found(call.lineno, forms, texts.get("context"))


def python_sources() -> dict[str, str]:
    files = sorted(PACKAGE.rglob("*.py"))
    return {f"py/{_name(file, PACKAGE)}": file.read_text(encoding="utf-8") for file in files}


def _name(file: Path, root: Path) -> str:
    return file.relative_to(root.parent).as_posix()


def _data_messages() -> dict[str, list[str]]:
    manifest = json.loads((SITE / MANIFEST_SOURCE).read_bytes())
    return {
        "wordlists/packs/packs.json": [title for title, *_ in packs().values()],
        f"site/{MANIFEST_SOURCE}": [manifest[field] for field in MANIFEST_TEXTS],
    } | {
        f"site/pictures/{picture['name']}.svg": [picture[field] for field in PICTURE_TEXTS]
        for picture in pictures().listing
    }


def all_messages() -> Catalog:
    """The template that every language's catalogue follows."""
    template = Catalog(project="Honest Hangman", header_comment="# Honest Hangman.", fuzzy=False)
    for file in sorted(SITE.rglob("*.html")):
        found = extract_from_file(babel_extract, file, options=_JINJA_OPTIONS)  # type: ignore[arg-type]
        for line, message, _, context in found:
            template.add(message, locations=[(_name(file, SITE), line)], context=context)
    for name, source in python_sources().items():
        for line, message, context in python_messages(source):
            template.add(message, locations=[(name, line)], context=context)
    for name, texts in _data_messages().items():
        for text in texts:
            template.add(text, locations=[(name, 1)])
    return template
