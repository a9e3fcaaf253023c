"""Every screen in a made-up language, and how the page chooses its language."""

import json
import re
import string

import openpyxl
import pytest
from babel.messages import Catalog
from playwright.sync_api import expect

from hangman_messages import write
from hangman_tools.build import built_site
from hangman_tools.build.catalogues import problems
from hangman_tools.build.messages import all_messages
from hangman_tools.build.words import word_files
from made_up_language import (
    CODE,
    LONG,
    WATCH,
    all_is_translated,
    bypassed,
    made_up,
    press,
    reads,
    shown,
)
from player import puzzle

LOSING = "zqxjkvwfybghmpducl"
WORDS = "кошка - зверь\nсова - птица\n123\nкошка"


def tick(box, on=True):
    if box.is_checked() != on:
        box.click()
    expect(box).to_be_checked(checked=on)


def upload(player, screen, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    player.page.locator(f"#screen-{screen} input[type=file]").first.set_input_files(file)
    return player


def menu(player, label):
    return player.menu(f"{made_up(label)}: Звери")


def write_secret(player, secret):
    player.sees(screen="friend").page.select_option("#secret-alphabet", "ru")
    return player.write_secret(secret)


def guess(player, letters):
    for letter in letters:
        player.page.dispatch_event("body", "keydown", {"key": letter})
    return player


def review(player, label):
    press(player, label).sees(screen="review")
    expect(player.page.locator("#review-turns li").first).to_be_attached()
    expect(player.page.locator("#review-verdict")).not_to_contain_text(made_up("going over"))
    return player


def entries(pack):
    """The words and clues of a pack's every edition."""
    files = (text for path, text in word_files().items() if path.startswith(f"words/packs/{pack}."))
    return [part for text in files for part in re.split("[\t\n]", text.decode())]


@pytest.fixture(scope="module")
def site(serve, tmp_path_factory):
    catalogue = Catalog(CODE, fuzzy=False)
    for message in filter(lambda message: message.id, all_messages()):
        forms = tuple(map(made_up, message.id)) if message.pluralizable else made_up(message.id)
        catalogue.add(message.id, forms, context=message.context)
    folder = tmp_path_factory.mktemp("locale")
    write(folder / f"{CODE}.po", catalogue)
    assert problems(folder) == []
    return serve(built_site(locale=folder)).url


@pytest.fixture
def speaker(visitor):
    """Makes players whose browser asks for the made-up language."""
    return lambda: visitor(WATCH, locale=CODE, permissions=["microphone"])


def test_text_that_bypasses_the_catalogue_is_caught(speaker):
    def plant(route):
        source = route.fetch().text()
        planted = "import js; js.document.getElementById('notice').append('From Python')"
        route.fulfill(body=f"{source}\n{planted}")

    player = speaker()
    player.page.route("**/start-py.txt", plant)
    player.open().reads("From Python")
    player.page.evaluate(
        """(sentence) => {
          document.styleSheets[0].insertRule('#never::after { content: "in style" }');
          nav = document.querySelector("nav");
          nav.ariaLabel = "Label";
          nav.title = "Title";
          nav.append(sentence);
          document.getElementById("word-input").placeholder = "Placeholder";
          document.getElementById("theme").append(new Option("Option"));
          document.getElementById("misses").dataset.label = "missed";
        }""",
        mixed := f"{made_up('It was')} glued.",
    )
    player.reads("glued", "header")
    planted = {"From Python", "in style", "Label", "Title", "Placeholder", "Option", "missed"}
    assert bypassed(player).keys() == {*planted, mixed}


@pytest.mark.parametrize(
    ("query", "stored", "browser_asks", "chosen"),
    [
        ("", None, "en-GB", "en"),
        ("", None, "ja", "en"),
        ("", None, f"{CODE}-NL", CODE),
        ("", CODE, "en", CODE),
        ("?lang=en", CODE, CODE, "en"),
        (f"?lang={CODE.upper()}", "en", "en", CODE),
        ("", 7, CODE, CODE),
        ("?lang=../x", CODE, CODE, "en"),
    ],
)
def test_the_address_then_the_preferences_then_the_browser_choose(
    visitor, query, stored, browser_asks, chosen
):
    preferences = json.dumps({"language": stored})
    player = visitor(
        f"localStorage.setItem('hangman:preferences', '{preferences}')", locale=browser_asks
    )
    player.page.route("**/runtime/**", lambda route: route.fulfill(status=404))
    player.is_sabotaged = True  # the choice needs no Python
    player.open(query).sees(state="failed")
    expect(player.page.locator("html")).to_have_attribute("lang", chosen)
    extra = [url for url in player.requests if "/locale/" in url or "gettext" in url]
    assert bool(extra) == (chosen != "en")


def test_english_is_unseen_while_the_translation_comes_and_stands_in_if_it_cannot(speaker):
    player, held = speaker(), []
    player.page.clock.install(time=0)
    player.page.clock.pause_at(3600)
    player.page.route(f"**/{CODE}.js", lambda route: held.append(route))
    player.page.goto(player.site, wait_until="domcontentloaded")
    expect(player.page.locator("#nav-home")).to_be_hidden()
    player.page.clock.resume()
    expect(player.page.locator("#nav-home")).to_be_visible()
    held[0].fulfill(status=404)
    player.ready().sees(state="playing").reads("Pick a letter")


def test_loading_failing_and_help_by_itself(speaker):
    player = speaker()
    player.is_sabotaged = True
    go_on = player.open_without_python()
    reads(player, "Getting ready: ", "#progress-text")
    go_on()
    player.ready().page.unroute_all()
    player.page.evaluate("() => localStorage.clear()")  # or its game would need no download
    for file, said in (("family-any.2.txt", made_up("those words")), ("*.mo.bin", ".mo")):
        player.page.route(f"**/{file}", lambda route: route.fulfill(status=404))
        player.open().sees(state="failed").reads(said, "#failure-reason")
    player.page.add_init_script("delete window.WebAssembly")
    reads(player.open().sees(state="failed"), "no WebAssembly")
    manifest = player.page.get_attribute("link[rel=manifest]", "href")
    assert player.page.request.get(player.site + manifest).json()["lang"] == CODE
    player.page.goto(player.site + "about.html", wait_until="commit")
    reads(player, "How to play", "main")
    all_is_translated(player)


def test_playing_alone(speaker):
    player = speaker().open(f"?{LONG}&lives=banana").sees(state="playing")
    page = player.page
    tick(page.locator("#hint-switch"))
    expect(page.get_by_test_id("best-letter")).to_be_visible()
    guess(player, "eezж?").call("12").call("ss")
    player.change_game().page.select_option("#panel-picture", "snowman")
    for mode in ("evil", "perfect"):
        reads(player.go(mode), mode.title(), "#title")
        expect(page.get_by_test_id("best-letter")).to_be_visible()
        player.type("e").type(LOSING).sees(state="lost")

    record = json.loads(player.download(made_up("Download record")).read_text())
    review(player, "Replay the dodges")
    press(player, "Back to the game").proof().go("Check a record").sees(screen="verify")
    reads(upload(player, "verify", "a.json", json.dumps(record)), "verified", "#findings")
    record["clues"].insert(1, record["clues"][0])
    reads(upload(player, "verify", "b.json", json.dumps(record)), "contradicted", "#findings")
    reads(upload(player, "verify", "c.json", "{"), "not valid JSON", "#findings")

    press(player.home(), "Forget")
    press(player, "Undo")
    press(player.calendar(), "Previous month").go("Topics")
    page.click("#pack-tiles [data-value=elements]")
    player.sees(mode="pack", state="playing")
    player.type(LOSING + "tnrs")
    expect(player.game).not_to_have_attribute("data-state", "playing")
    pack = entries("elements")

    player.change_game().go("Classic").sees(mode="classic").change_game().unfold()
    for rule in ("#panel-gallows", "#panel-sudden-death", "#cut-choice"):
        tick(page.locator(rule))
    player.start().sees(state="setup")
    press(player, "Cut")
    page.fill("#cut-input", "7")
    press(player, "Cut").sees(state="playing").call("ss").sees(state="lost")

    reads(player.go("Help"), "How to play")
    player.go("Options").sees(screen="options")
    backup = player.download(made_up("Export backup")).read_text()
    reads(press(player, "Erase everything"), "Everything that was erased", "#deleted")
    reads(press(player, "Bring back"), "It is back.")
    reads(upload(player, "options", "a.json", "[]"), "no backup")
    reads(upload(player, "options", "b.json", backup), "Backup imported.")
    all_is_translated(player, "ss", "banana", *pack)


def test_puzzles_topics_kids_sharing_and_statistics(speaker):
    player = speaker().open("?puzzle=0").sees(state="playing")
    page, meanings = player.page, []
    # A way to make par is offered only to a player who falls short of it.
    player.go("Puzzles").sees(mode="puzzle").type(LOSING + "tnrsaeio")
    expect(player.game).not_to_have_attribute("data-state", "playing")
    meanings.append(player.value("meaning"))
    reads(press(player, "Show a way to make par"), "These letters make par")
    reads(press(player, "Share"), "Paste it into a message", "#notice")
    press(review(player, "Replay the dodges"), "Back to the game")
    reads(press(player, "All puzzles"), "Your next one")

    player.go("Topics")
    page.click("#pack-tiles [data-value=elements]")
    press(player.sees(mode="pack").type("j"), "Give up")
    reads(press(player, "Show me the word"), "You gave up")
    press(review(player, "Review"), "Back to the game")

    player.go("Kids")
    reads(press(player.sees(mode="kids"), "Say it"), "no voice of its own")
    for _ in range(5):
        press(player.sees(state="playing"), "Give me a letter").type(string.ascii_lowercase)
        page.click("#onward")
    reads(player.leave_kids().go("Stats"), "Games played")
    assert any(made_up("five more") in it or made_up("sticker") in it for it in shown(player))
    words = [*puzzle(1).words, *entries("elements"), *entries("young-readers")]
    words += entries("first-words")
    all_is_translated(player, *meanings, *words)


def test_friends_word_lists_homework_and_the_projector(speaker, tmp_path):
    player = speaker().open("?mode=friend")
    page = player.page
    press(player.write_secret("сова"), "Pass the screen")
    reads(player, "alphabet to play it", "#secret-error")
    press(write_secret(player, "сова"), "Make a link")
    expect(page.get_by_test_id("share-link")).to_be_visible()
    press(write_secret(player, "серая сова"), "Pass the screen").sees(state="playing")
    guess(player, "серяова").sees(state="won")

    player.go("Word lists").sees(screen="boards")
    upload(player, "boards", "звери.csv", "Зверь;Звук\nкорова;му\nкурица;ко\n;пусто\n")
    reads(player, "entries in", "#board-preview")
    press(player, "Cancel")
    book = openpyxl.Workbook()
    book.active.title = "Ферма"
    for row in (["№", "Слово", "Подсказка"], [1, "корова", "му"], [2, "курица", "ко"]):
        book.active.append(row)
    book.create_sheet("Лес").append(["сова"])
    book.save(workbook := tmp_path / "недели.xlsx")
    page.locator("#board-home input[type=file]").set_input_files(workbook)
    reads(player.reads(workbook.name), "entries in", "#board-preview")
    press(player, "Cancel")
    reads(press(press(player, "New list"), "Save list"), "no words to save")
    page.fill("#board-name", "Звери")
    page.fill("#board-text", WORDS)
    reads(player, "skipped", "#board-preview")
    reads(press(player, "Save list"), "Saved “", "#notice")
    press(menu(player, "More"), "Share")
    link = page.locator("#screen-boards").get_by_test_id("share-link").input_value()
    reads(press(menu(player, "More"), "Copy: Звери"), "(copy)")
    reads(press(menu(player, "More"), "Delete"), "Deleted “")
    reads(player, "Recently deleted")

    page.goto(link[:-12])
    reads(player.ready(), "cut off")
    page.goto(link)
    for _ in range(2):
        press(player.ready().sees(state="playing"), "Show the clue")
        guess(player, "бгджзилмнп").sees(state="lost")
        page.click("#onward")
    reads(player, "Words to practise")

    press(player, "Set as homework")
    reads(player, "Send this link", "#homework-link")
    page.locator("#homework-link").get_by_role("button", name=made_up("Fill the screen")).click()
    press(player, "Make it small")
    page.goto(page.locator("#homework-link").get_by_test_id("share-link").input_value())
    page.fill("#pupil-name", "Ада")
    press(player, "Start")
    for _ in range(2):
        guess(player.sees(state="playing"), "бгджзилмнп").sees(state="lost")
        page.click("#onward")
    result = page.get_by_test_id("result-link").input_value()
    press(player.go("Word lists"), "See results")
    page.fill("#results-input", f"{result} {result} {result[:-12]}")
    press(player, "Add results").reads("Ада", "#results-grid")

    press(menu(player.go("Word lists"), "In class"), "Projector").sees(state="playing")
    page.select_option("#team-count", "4")
    for _ in range(2):
        press(player.sees(state="playing"), "Show the word").sees(state="lost")
        page.click("#onward")
    all_is_translated(player)


def test_a_room_for_a_guest_then_a_class_then_a_live_lesson(speaker):
    def join(player, name):
        player.page.fill("#code-input", code)
        player.page.fill("#name-input", name)
        return press(player, "Join")

    host, ada, bo = players = [speaker().open("?mode=friend") for _ in range(3)]
    code = press(write_secret(host, "сова"), "Host online").value("room-code")
    join(ada, "Ада").sees(state="playing")
    press(reads(join(bo, ""), "is full"), "Stop waiting")
    guess(ada, "сжова").sees(state="won")
    press(ada, "Swap roles")
    press(write_secret(ada, "кот"), "Send to the room")
    guess(host.sees(state="playing"), "бгджзи").sees(state="lost")

    press(host, "Swap roles")
    press(write_secret(host, "кит"), "Send to the room")
    tick(host.page.get_by_label(made_up("Open to a class")))
    tick(lock := host.page.get_by_label(made_up("Lock the room")))
    reads(join(bo, ""), "has locked room")
    tick(lock, on=False)
    join(bo, "")
    guess(bo.sees(state="playing", pattern="___"), "кж")
    reads(guess(ada.sees(state="playing"), "кит").sees(state="won"), "to go")
    reads(press(host, "End the round"), "The word was")
    host.page.get_by_role("button", name=made_up("Remove")).last.click()
    reads(bo, "removed you")
    press(host, "Close the room")
    reads(ada, "closed the room")

    press(host.go("Word lists"), "New list").page.fill("#board-name", "Звери")
    host.page.fill("#board-text", "сова - птица")
    reads(press(host, "Save list"), "Saved “", "#notice")
    reads(press(menu(host, "In class"), "Live lesson"), "Waiting for pupils")
    first_code, code = code, host.value("room-code")
    reads(join(bo.go("Friends"), "Бо"), "Wait for your teacher")
    press(host.reads("Бо", "#room"), "Start")
    guess(bo.sees(state="playing", pattern="____"), "бгджзилмнп").sees(state="lost")
    reads(press(host, "Finish"), "Well played")
    reads(bo, "Words to practise")
    for player in players:
        all_is_translated(player, first_code, code)
