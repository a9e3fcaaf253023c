import json
import re

import pytest
from babel.messages import Catalog

from hangman.engine.alphabet import ALPHABETS
from hangman.text import Language, tr_count
from hangman_messages import update, write
from hangman_tools.build import catalogues
from hangman_tools.build.catalogues import problems, read_catalogue, translations
from hangman_tools.build.messages import all_messages, faulty_calls, python_messages, python_sources
from hangman_tools.build.pages import manifest, render
from hangman_tools.build.room_settings import read_room_settings
from hangman_tools.build.site_index import content_index
from hangman_tools.build.words import word_files
from hangman_tools.errors import ToolError

LIVES = ("{count} life", "{count} lives")
SOURCES = {
    "Hello, {name}.": "game.py",
    LIVES: "game.py",
    "Press <b>%(key)s</b>": "page.html",
    "Help": "page.html",
}
POLISH = {
    "Hello, {name}.": "Cześć, {name}.",
    LIVES: ("jedno życie", "{count} życia", "{count} żyć"),
    "Press <b>%(key)s</b>": "Naciśnij <b>%(key)s</b>",
    "Help": "Pomoc",
}


@pytest.fixture
def polish(tmp_path, monkeypatch):
    """Writes pl.po for a site of four messages, with some translations changed."""
    template = Catalog()
    for message, file in SOURCES.items():
        template.add(message, locations=[(file, 1)])
    monkeypatch.setattr(catalogues, "all_messages", lambda: template)

    def written(changes, flags=()):
        catalogue = Catalog("pl")
        for message, string in (POLISH | changes).items():
            if string is not None:
                catalogue.add(message, string, flags=flags if message in changes else ())
        write(tmp_path / "pl.po", catalogue)
        return tmp_path

    return written


def test_every_message_is_a_literal_whose_placeholders_are_given():
    faults = [f for file, source in python_sources().items() for f in faulty_calls(source, file)]
    assert not faults, "\n".join(faults)


def test_every_shipped_language_is_complete_and_correct():
    found = problems()
    assert not found, "\n".join(found)


def test_messages_come_from_python_templates_and_data():
    template = all_messages()
    assert template.get(",", "between thousands, as in 1,000")
    for message in ("How to play", "Getting ready…", "Animals", "Snowman", "Hangman"):
        assert message in template


def test_messages_inside_messages_are_found():
    source = 'tr("A {x}", x=joined(" ", [tr_in("c", "B"), tr_count("C", "{count} Cs", len(y))]))'
    assert [found[1:] for found in python_messages(source)] == [
        ("A {x}", None),
        ("B", "c"),
        (("C", "{count} Cs"), None),
    ]


@pytest.mark.parametrize(
    ("call", "error"),
    [
        ("tr(message)", "literal string, not empty, as its message"),
        ('tr(f"Hello, {name}")', "literal string, not empty, as its message"),
        ('tr("A" if a else "B")', "literal string, not empty, as its message"),
        ('tr_count("A", many, 2)', "literal string, not empty, as its plural"),
        ('tr_in(place, "A")', "literal string, not empty, as its context"),
        ('tr("")', "not empty, as its message"),
        ('tr_count("A", "As")', "takes message, plural, count"),
        ('tr("Hello, {name}")', r"\['name'\], but is given \[\]"),
        ('tr("Hello", name=1)', r"\[\], but is given \['name'\]"),
        ('tr("{count}")', r"\['count'\], but is given \[\]"),
        ('tr_count("A", "{n} As", 2)', r"\['n'\], but is given \[\]"),
        ('tr("{a}", **values)', "but is given"),
    ],
)
def test_a_call_that_cannot_be_translated_is_refused(call, error):
    [fault] = faulty_calls(f"\n{call}", "a.py")
    assert re.match(rf"a\.py:2: tr\w*\(\) .*{error}", fault)


def test_a_complete_catalogue_compiles_with_its_plural_forms(polish):
    folder = polish({})
    assert problems(folder) == []
    [translation] = translations(folder)
    say = Language(translation.catalogue()).say
    said = [say(tr_count("{count} life", "{count} lives", count)) for count in (1, 3, 5)]
    assert said == ["jedno życie", "3 życia", "5 żyć"]
    assert b"POT-Creation-Date: 2000" in translation.mo


@pytest.mark.parametrize(("string", "flags"), [(None, ()), ("", ()), ("Pomoc?", ["fuzzy"])])
def test_a_missing_message_is_named_and_shows_in_english(polish, string, flags):
    folder = polish({"Help": string}, flags)
    assert problems(folder) == ["pl.po: “Help” is not translated"]
    assert translations(folder)[0].catalogue().gettext("Help") == "Help"


def test_a_missing_plural_form_is_named(polish):
    folder = polish({LIVES: ("jedno życie", "{count} życia", "")})
    assert problems(folder) == ["pl.po: “{count} life” is not translated"]


@pytest.mark.parametrize(
    ("message", "string", "error"),
    [
        ("Hello, {name}.", "Cześć, {imię}.", "has the unknown placeholder {imię}"),
        ("Hello, {name}.", "Cześć.", "lacks the placeholder {name}"),
        (LIVES, ("a", "b", "{n} żyć"), "has the unknown placeholder {n}"),
        ("Press <b>%(key)s</b>", "<b>%(klucz)s</b>", "has the unknown placeholder %(klucz)s"),
        ("Press <b>%(key)s</b>", "<b>%(key)s", "must keep the same HTML tags"),
        ("Help", '"Pomoc"', "quotation marks"),
        ("Help", "100% pomocy", "per cent sign as %%"),
    ],
)
def test_a_mistake_is_named_and_stops_the_build(polish, message, string, error):
    folder = polish({message: string})
    first = problems(folder)[0]
    assert first.startswith("pl.po: the translation of “")
    assert error in first
    with pytest.raises(ToolError) as refusal:
        translations(folder)
    assert str(refusal.value) == first


@pytest.mark.parametrize(
    ("name", "content", "error"),
    [
        ("de.po", b"Hallo\n", "de.po is not a valid catalogue"),
        ("de.po", b'msgid "a"\nmsgstr "\xe4"\n', "de.po is not a valid catalogue"),
        ("german.po", b"", "not a language code"),
        ("en.po", b"", "English is the source"),
    ],
)
def test_a_file_that_is_no_catalogue_is_refused(tmp_path, name, content, error):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(ToolError, match=error):
        translations(tmp_path)


def test_one_file_adds_a_language_and_updating_keeps_its_work(tmp_path):
    update(tmp_path, ["pt-BR"])
    catalogue = read_catalogue(file := tmp_path / "pt_BR.po")
    catalogue["How to play"].string = "Como jogar"
    catalogue["Hangman"].string = "Forca"
    del catalogue["Animals"]
    write(file, catalogue)
    update(tmp_path, ["pt_BR"])
    assert "Animals" in read_catalogue(file)
    assert (tmp_path / "messages.pot").is_file()

    [translation] = translations(tmp_path)
    page = render("about.html", content_index(word_files()), translation)
    for part in ('lang="pt-BR"', "Como jogar", 'href="manifest.pt-BR.json"'):
        assert part in page
    assert json.loads(manifest(translation))["short_name"] == "Forca"


def test_cldr_names_the_alphabets_and_a_translator_is_asked_only_where_it_cannot(tmp_path):
    update(tmp_path, ["pl", "lg"])
    assert "French" not in read_catalogue(tmp_path / "pl.po")
    unnamed = [problem for problem in problems(tmp_path) if re.search("“(French|Danish)”", problem)]
    assert unnamed == ["lg.po: “Danish” is not translated"]
    polish = translations(tmp_path)[1]
    say = Language(polish._replace(mo=polish.python_mo).catalogue()).say
    assert [say(ALPHABETS[code].name) for code in ("fr", "nb")] == ["francuski", "norweski"]


@pytest.mark.parametrize(
    ("broker", "ice", "who"),
    [
        (None, None, "(0.peerjs.com, helped by stun.l.google.com)"),
        ("https://a.test", ["none"], "(a.test)"),
        (
            "https://a.test",
            ["stun:[::1]:3478", "stun:b.test"],
            "(a.test, helped by ::1 and b.test)",
        ),
    ],
)
def test_the_privacy_line_names_every_outside_host(broker, ice, who):
    site_index = content_index(word_files(), read_room_settings(None, broker, ice))
    assert who in render("parts/room-privacy.html", site_index)
