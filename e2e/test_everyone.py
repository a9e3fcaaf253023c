import re

import pytest
from playwright.sync_api import expect

from hangman.proof.record import read_record
from hangman_tools.commands.verify import report_on
from hangman_tools.downloads import npm_packages
from hangman_tools.paths import PROJECT
from online import host_room, join_room
from player import PHONE, dealing, puzzle

SAMPLES = PROJECT / "py/tests/samples/lists"
# Describing all that passes would take axe longer than checking it.
VIOLATIONS = """async (options) => {
  const { violations } = await axe.run({ resultTypes: ["violations"], ...options });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
}"""
# A theme changes only colours.
RULES = {
    "light": {"rules": {"target-size": {"enabled": True}}},
    "dark": {"runOnly": ["color-contrast", "link-in-text-block"]},
}
FOCUSED = """() => {
  const focused = document.activeElement;
  return focused.ariaLabel ?? (focused.labels?.[0] ?? focused).textContent;
}"""


class Auditor:
    """Runs axe-core on a screen in both themes."""

    def __init__(self):
        self.source = (npm_packages(PROJECT / "e2e") / "axe-core/axe.min.js").read_text()
        self.found = []

    def __call__(self, player, screen):
        page = player.page
        if not page.evaluate("() => 'axe' in window"):
            page.evaluate(f"() => {{ {self.source} }}")
        for theme, rules in RULES.items():
            page.emulate_media(color_scheme=theme, reduced_motion="reduce")
            faults = page.evaluate(VIOLATIONS, rules)
            self.found += [f"{screen}, {theme}: {fault}" for fault in faults]
        if player.scrolls_sideways():
            self.found.append(f"{screen}: scrolls sideways")


@pytest.fixture
def audit():
    yield (auditor := Auditor())
    assert not auditor.found, "\n".join(auditor.found)


def audit_lessons(player, audit):
    """From the word lists, with one list of three words saved."""
    page, name = player.page, "Vocabulaire de la rentrée"
    player.press(f"Set as homework: {name}").reads("Send this link", "#homework-link")
    audit(player.unfold(), "for teachers")
    card = page.locator("#homework-link")
    card.get_by_role("button", name="Fill the screen").click()
    expect(page.locator(":popover-open svg")).to_be_in_viewport(ratio=1)
    audit(player, "large QR code")
    player.press("Make it small")
    page.goto(card.get_by_test_id("share-link").input_value())
    audit(player.sees(screen="homework").reads("There are 3 words"), "homework")
    page.fill("#pupil-name", "Ada")
    player.press("Start")
    for number in range(1, 4):
        player.reads(f"{number} of 3", "#title").type("zqxjkw").sees(state="lost")
        page.click("#onward")
    audit(player.reads("All done, Ada!"), "homework done")
    result = page.get_by_test_id("result-link").input_value()
    player.go("Results").page.get_by_test_id("results-input").fill(result)
    player.press("Add results").reads("Ada", "#results-grid").page.click("#results-card summary")
    audit(player, "results")
    player.go("Word lists").menu(f"In class: {name}").press(f"Projector: {name}").sees(
        state="playing"
    )
    page.select_option("#team-count", "4")
    audit(player.reads("Whales", "#teams"), "projector")
    player.press("Exit").menu(f"In class: {name}").press(f"Live lesson: {name}")
    audit(player.reads("Waiting for pupils"), "a live lesson’s lobby")
    player.press("Cancel")


@pytest.mark.parametrize("width", [320, pytest.param(1280, marks=pytest.mark.slow)])
def test_no_axe_violation_on_any_screen_of_solo_play(visitor, audit, width):
    player = visitor(viewport={"width": width, "height": 700}).open("?cut=1&length=99")
    audit(player, "cut and notice")
    player.go("Evil").sees(host="evil").page.get_by_label("Tell me the best letter").check()
    expect(player.unfold().type("eaz").page.get_by_test_id("hint")).to_be_visible()
    audit(player.press("Give up").reads("It counts as a loss"), "playing, and asked to give up")
    audit(player.press("Show me the word").sees(state="lost").proof(), "lost, and the proof")
    record = player.download("Download record")
    player.press("Replay the dodges").reads("sure win", "#review-verdict")
    audit(player.unfold(), "review")
    player.press("Back to the game").go("Check a record")
    audit(player.sees(screen="verify").drop(record).reads("verified", "#findings"), "verify")
    audit(player.go("Perfect").sees(host="perfect").type("z").sees(lives=5), "perfect")
    audit(player.change_game().unfold(), "change game")
    audit(player.home().reads("Perfect", "#unfinished-list"), "home")
    audit(player.calendar(), "calendar")
    audit(player.go("Topics").reads("Movies", "#pack-tiles"), "topics")
    player.go("Puzzles").sees(mode="puzzle").type(puzzle(1).line[0])
    audit(player.reads("kept", "#message"), "puzzle")
    audit(player.type(puzzle(1).line[1:]).sees(state="won"), "puzzle won")
    audit(player.go("Puzzles").reads("You have 3 stars"), "puzzles")
    audit(player.go("Kids").sees(mode="kids").press("Give me a letter"), "kids")
    audit(player.grown_up(), "grown-ups")
    player.press("Leave Kids").sees(mode="perfect")
    audit(player.go("Stats").reads("Puzzles", "#counts").unfold(), "stats")
    audit(player.write_secret("ß").press("Pass the screen").reads("“ß”"), "friends")
    audit(player.pass_screen("cat").type("cat").sees(state="won"), "won")
    audit(player.go("Options").sees(screen="options"), "options")
    player.go("Word lists").sees(screen="boards").drop(SAMPLES / "excel-semicolon-cp1252.csv")
    audit(player.reads("3 entries"), "board editor")
    player.save_board().menu("More: Vocabulaire de la rentrée")
    player.press("Share: Vocabulaire de la rentrée")
    audit(player.reads("determined reader"), "boards")
    player.page.get_by_role("button", name="Play:").click()
    for number in range(1, 4):
        player.reads(f"{number} of 3", "#title").type("zqxjkw").sees(state="lost").press(
            "Next word"
        )
    audit(player.reads("You got 0 of 3"), "board summary")
    audit_lessons(player, audit)
    audit(player.go("Help").reads("How to play", "main").unfold(), "help")
    player.page.goto(player.site + "about.html")
    audit(player, "help by itself")


def test_no_axe_violation_with_players_the_robot_spelling_or_a_class(visitor, audit):
    player = visitor(viewport=PHONE).open("?page=players")
    page = player.page
    page.get_by_test_id("player-input").fill("Ben")
    audit(player, "players")
    player.type("\n").reads("Ben", "#nav-player")

    player.go("Robot").page.get_by_test_id("secret-input").fill("jazz")
    page.get_by_label("The robot’s lives").select_option("4")
    page.get_by_test_id("secret-input").press("Enter")
    audit(player.reads("% sure", "#tally"), "the robot")
    player.sees(state="lost").reads("You stumped it")
    # The check replays on CPython the moves that were made in the browser.
    assert (
        report_on(read_record(player.download("Download record").read_bytes())).status == "verified"
    )
    audit(player.press("Another word").reads("jazz", "#stumpers"), "stumpers")

    player.go("Spell").sees(mode="spell", lives=3).page.click("#spell-keys [data-type=z]")
    audit(player.type("z\n").sees(lives=2).reads("zz", "#spell-answer"), "spell it")
    audit(player.type("x\nq\n").sees(state="lost"), "copying")
    audit(player.home().reads("1 word to try again"), "tricky words")

    player.go("Classes").page.fill("#new-class-name", "4B")
    page.fill("#new-class-pupils", "Ada\nBen")
    audit(player.press("Make the class").press("Ada").unfold(), "a class")


def test_no_axe_violation_while_loading_or_failed_or_in_a_room(visitor, audit):
    stuck = visitor()
    go_on = stuck.open_without_python()
    audit(stuck, "loading")
    go_on()
    audit(visitor("delete window.WebAssembly").open().sees(state="failed"), "failed")
    host = visitor(permissions=["microphone"]).open("?mode=friend")
    code = host_room(host, "banana")
    audit(host, "lobby")
    guest = visitor(permissions=["microphone"], viewport=PHONE).open(f"#room={code}")
    audit(join_room(guest, code).sees(state="playing").type("az"), "guest")
    audit(host.sees(pattern="_a_a_a"), "watching")
    host.page.get_by_label("Open to a class").check()
    audit(host.sees(screen="room"), "class")


def tab_to(player, name):
    for _ in range(120):
        player.page.keyboard.press("Tab")
        if re.match(rf"\W*{name}(?![a-z])", player.page.evaluate(FOCUSED)):
            return player.page.keyboard
    raise AssertionError(f"Tab never reached {name}")


def tab_from_home(player, name):
    tab_to(player, "Home").press("Enter")
    tab_to(player.sees(screen="home"), name).press("Enter")
    return player


def test_by_keyboard_alone_with_a_screen_readers_announcements(visitor):
    player = visitor().open()
    tab_from_home(player, "Friends")
    player.sees(screen="friend").type("cab").page.keyboard.press("Enter")
    player.sees(state="playing")
    tab_to(player, "A").press("Space")
    player.reads("One A. blank, A, blank. 6 lives left.", "#announcer[role=status]")
    expect(player.key("a")).to_be_focused()
    heard = player.page.locator("#announcer span").element_handle()
    player.type("?").reads("blank, A, blank", "#announcer")
    assert not heard.evaluate("(node) => node.isConnected")
    tab_to(player, "Tell me the best letter").press("Space")
    expect(player.page.get_by_test_id("hint")).to_be_visible()
    player.type("cb").sees(state="won").reads("You won!", "#announcer")
    expect(player.page.get_by_role("button", name="Swap roles")).to_be_focused()
    tab_from_home(player, "Options")
    expect(player.sees(screen="options").page.locator("#rack-layout")).to_be_enabled()
    tab_to(player, "Keyboard").press("ArrowDown")
    tab_from_home(player, "Classic").sees(mode="classic")
    tab_to(player, "Change game").press("Enter")
    tab_to(player.sees(screen="change"), "Start").press("Enter")
    player.sees(screen="play")
    expect(player.page.locator("#rack .keys")).to_have_text(["QWERTYUIOP", "ASDFGHJKL", "ZXCVBNM"])


def test_puzzles_sharing_topics_giving_up_and_kids_by_keyboard_alone(visitor):
    def use(name):
        tab_to(player, name).press("Enter")
        return player

    player = visitor().open("?page=puzzles")
    use("Puzzle 2,").sees(mode="puzzle").type(puzzle(2).line).sees(state="won")
    expect(player.page.get_by_role("button", name="Next puzzle")).to_be_focused()
    use("Share").reads("Copied", "#notice")
    use("Replay the dodges").reads("sure win", "#review-verdict")
    use("What the solver says")
    expect(player.page.locator("#review-turns")).to_be_visible()
    use("Back to the game").sees(screen="play")
    tab_from_home(player, "Topics").reads("Movies", "#pack-tiles")
    use("Movies").reads("Movies", "#title").type("q")
    use("Give up")
    expect(player.page.get_by_role("button", name="Show me the word")).to_be_focused()
    player.page.keyboard.press("Enter")
    player.sees(state="lost")
    tab_from_home(player, "Kids").sees(mode="kids")
    use("Give me a letter")
    expect(player.page.locator("#rack .hit")).to_have_count(1)
    player.leave_kids()
    tab_from_home(player, "Stats").reads("Puzzles", "#counts")
    tab_from_home(player, "Help").reads("How to play", "main")
    use("How you know it didn’t cheat")
    use("The details, and the limits")
    expect(player.page.get_by_text("what cryptographers call a nonce")).to_be_visible()


@pytest.mark.parametrize("size", [(360, 640), (640, 360), (683, 325), (1920, 1080)], ids=str)
def test_picture_blanks_and_rack_show_together_and_nothing_jumps_when_python_arrives(visitor, size):
    watch_shifts = """window.shifted = 0;
    new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shifted += value)))
      .observe({ type: "layout-shift", buffered: true })"""
    player = visitor(watch_shifts, viewport={"width": size[0], "height": size[1]})
    go_on = player.open_without_python("?mode=evil&length=5&pool=raw")
    parts = [player.page.locator(it) for it in ("#drawing", "#blanks", "#rack", "#call", ".seal")]
    player.page.evaluate("() => document.fonts.ready")
    before = [part.bounding_box() for part in parts]
    settled = (
        "() => new Promise((done) => requestAnimationFrame(() => setTimeout(() => done(shifted))))"
    )
    shifted = player.page.evaluate(settled)
    go_on()
    player.ready()
    for part in parts:
        expect(part).to_be_in_viewport(ratio=1)
    assert [part.bounding_box() for part in parts] == before
    assert player.page.evaluate(settled) - shifted < 0.01


def test_on_a_touch_screen_the_rack_spells_the_call(visitor):
    player = visitor(dealing("kitchen"), viewport=PHONE, has_touch=True, is_mobile=True).open()
    expect(player.key("k")).to_have_css("touch-action", "manipulation")
    field = player.page.get_by_test_id("word-input")
    field.tap()
    expect(field).to_have_attribute("inputmode", "none")
    player.reads("Spell the whole word", "#message")
    for letter in "kitchez":
        player.key(letter).tap()
    player.press("Delete a letter").key("n").tap()
    player.sees(pattern="_______", lives=6).press("Guess the word").sees(state="won")


def test_reduced_motion_and_forced_colours(visitor):
    player = visitor(dealing("kitchen"), reduced_motion="reduce", forced_colors="active").open()
    player.type("kz").sees(lives=5)
    looks = "(key) => getComputedStyle(key).backgroundColor + getComputedStyle(key).borderStyle"
    assert len({player.key(letter).evaluate(looks) for letter in "kza"}) == 3
    player.type("itchen").sees(state="won")
    assert player.page.evaluate("() => document.getAnimations().length") == 0
