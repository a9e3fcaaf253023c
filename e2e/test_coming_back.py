"""What only a browser can show of puzzles, meanings, sounds, sharing and Help."""

import io
import re
import string
import zipfile

from playwright.sync_api import expect

from hangman.model.puzzles import LADDER, WORDS
from hangman_tools.paths import WORDLISTS
from player import PHONE, dealing, puzzle

SMALLEST_TYPE_PX = 12
# The words that are cut short, overlap the next, or stand outside their table.
CRAMPED = """(table) => {
  const space = table.getBoundingClientRect();
  return [...table.querySelectorAll("li")].filter((item) => {
    const { top, bottom, left, right } = item.getBoundingClientRect();
    return item.scrollWidth > item.clientWidth || top < space.top - 1 || bottom > space.bottom + 1
      || left < space.left - 1 || right > space.right + 1;
  }).map((item) => item.textContent);
}"""
NOTE_STATE_AT_FETCH = """{
  const real = fetch;
  window.fetch = (path, ...rest) => {
    if (`${path}`.includes("meanings")) window.fetchedWhile ??= game.dataset.state;
    return real(path, ...rest);
  };
}"""
# Real tunes, counted. The voices and the share sheet are stand-ins.
DEVICE = """{
  Object.assign(window, { notes: 0, spoken: [], shared: [], isSheetClosed: false });
  window.voices = [
    { name: "server", lang: "en-US", localService: false, default: true },
    { name: "French", lang: "fr-FR", localService: true, default: false },
  ].map((it) => ({ ...it, voiceURI: it.name }));
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(window, "speechSynthesis", { value: Object.assign(new EventTarget(), {
    getVoices: () => voices, cancel() {}, speak: (it) => spoken.push([it.text, it.voice.name]),
  }) });
  const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (when) { start.call(this, when); notes++; };
  navigator.share = async ({ text }) => {
    shared.push(text);
    if (isSheetClosed) throw new DOMException("closed", "AbortError");
  };
}"""


def largest_puzzles():
    """For each length of word, the number of the puzzle with the most words."""
    puzzles = enumerate(map(str.split, (WORDLISTS / WORDS).read_text().splitlines()), start=1)
    by_size = sorted(puzzles, key=lambda it: len(it[1]))
    return {len(words[0]): number for number, words in by_size}.values()


def test_the_largest_puzzles_words_blanks_and_keys_fit_a_phone_together(visitor):
    player = visitor(viewport=PHONE).open("?page=puzzles")
    page, table = player.page, player.page.locator("#word-table")
    for number in largest_puzzles():
        page.get_by_label("Which puzzles").select_option(str((number - 1) // LADDER))
        player.press(f"Puzzle {number}, 0 stars").reads(f"Puzzle {number}", "#title")
        expect(table.locator("li")).to_have_count(len(puzzle(number).words))
        for part in (table, page.locator("#blanks"), page.locator("#rack")):
            expect(part).to_be_in_viewport(ratio=1)
        assert table.evaluate(CRAMPED) == []
        size = table.locator("ul").evaluate("(it) => parseFloat(getComputedStyle(it).fontSize)")
        assert size >= SMALLEST_TYPE_PX
        assert not player.scrolls_sideways()
        player.type(puzzle(number).line).sees(state="won").press("All puzzles")


def test_meanings_are_fetched_once_the_game_is_playable_and_it_does_not_wait_for_them(visitor):
    player, held = visitor(dealing("kitchen") + NOTE_STATE_AT_FETCH), []
    player.page.route("**/*meanings*", lambda route: held.append(route))
    player.open().type("kitchen").sees(state="won")
    assert player.page.evaluate("() => fetchedWhile") == "playing"
    expect(meaning := player.page.get_by_test_id("meaning")).to_have_count(0)
    held[0].continue_()
    expect(meaning).to_contain_text("cook")


def test_the_picture_font_is_fetched_only_once_a_picture_is_on_screen(visitor):
    player, fetched = visitor(), []
    page = player.page
    page.on("request", lambda it: "pictures.woff2" in it.url and fetched.append(it.url))
    player.open().type("e").open("?mode=classic").type("e")
    assert fetched == []
    player.open("?kids=1")
    page.wait_for_function(
        "() => [...document.fonts].some((it) => it.family == 'Pictures' && it.status == 'loaded')"
    )
    assert len(fetched) == 1


def test_only_the_devices_own_voice_speaks_tunes_play_and_the_share_sheet_opens(visitor):
    player = visitor(DEVICE).open("?kids=1")
    page = player.page
    player.press("Give me a letter").press("Say it").reads("no voice of its own", "#notice")
    assert page.evaluate("() => [notes, spoken]") == [0, []]
    page.evaluate("() => window.earlier = voices.splice(0)")
    player.press("Say it")
    page.evaluate("() => voices.push({ ...earlier[1], name: 'own', lang: 'en-GB' })")
    page.evaluate("() => speechSynthesis.dispatchEvent(new Event('voiceschanged'))")
    page.wait_for_function("() => spoken.length")
    [(word, voice)] = page.evaluate("() => spoken")
    assert voice == "own"

    page.get_by_label("Sounds").first.check()
    keys = page.locator("#rack .key").all_inner_texts()
    player.type(next(key for key in keys if key not in word)).sees(lives=9)
    assert page.evaluate("() => notes") == 1
    player.type(word).sees(state="won")
    assert page.evaluate("() => notes") > 4

    player.grown_up()
    for is_closed in (False, True):
        page.evaluate("(it) => { isSheetClosed = it; shared.length = 0; }", is_closed)
        player.press("Share")
        page.wait_for_function("() => shared.length")
        assert page.evaluate("() => shared") == [player.value("share-text")]
        expect(page.locator("#notice")).to_be_empty()


def test_help_fits_a_phone_at_double_size_and_leads_to_the_source_and_the_api(visitor):
    def fits():
        player.page.evaluate("() => (document.documentElement.style.fontSize = '200%')")
        return not player.reads("How to play", "main").unfold().scrolls_sideways()

    def follow(name):
        address = player.page.get_by_role("link", name=name).evaluate("(link) => link.href")
        response = player.page.request.get(address)
        assert response.ok
        return response.body()

    player = visitor(viewport=PHONE).open().go("Help")
    assert fits()
    player.page.goto(player.site + "about.html")
    expect(player.page).to_have_title("How Honest Hangman works")
    assert fits()
    source = zipfile.ZipFile(io.BytesIO(follow("The source code")))
    assert any(name.endswith("hangman/engine/hosts.py") for name in source.namelist())
    assert b"solve(" in follow("The Python API")


def test_kids_shows_a_child_nothing_else_while_it_loads_after_a_restart(visitor):
    def has_nothing_for_adults():
        expect(player.page.locator("#picture-snowman")).to_be_visible()
        expect(
            player.page.locator("#picture-gallows, #proof, #panel, a").locator("visible=true")
        ).to_have_count(0)
        assert not re.search(r"[0-9a-f]{8}|http", player.page.inner_text("body"))

    player = visitor().open().go("Kids").sees(mode="kids").type(string.ascii_lowercase)
    has_nothing_for_adults()
    go_on = player.open_without_python()
    has_nothing_for_adults()
    go_on()
    player.ready().sees(mode="kids")
    has_nothing_for_adults()
    assert len(player.grown_up().value("commitment")) == 64
