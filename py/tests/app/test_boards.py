import base64
import json
import random
import zlib
from contextlib import suppress

import pytest

from fakes import MemoryStorage, Tab, upload
from hangman.app.boards import links
from hangman.app.boards.word_board import WordBoard
from hangman.engine.errors import InputError
from hangman.engine.secret import Entry
from hangman.proof.record import check_record, read_record

WORDS = "cat - purrs\ndog - barks\nemu\npolar bear - <b>white</b>"


def with_board(text=WORDS, tab=None, **form):
    tab = (tab or Tab()).act("open", "boards").act("boards:new").act("boards:typed", text)
    return tab.act("boards:save", **{"name": "Pets"} | form)


def only_id(tab):
    [board_id] = tab.storage.boards
    return board_id


def saved(tab):
    return sorted(map(json.loads, tab.storage.boards.values()), key=lambda board: board["name"])


def link_in(node):
    if isinstance(node, str):
        return None
    if node.attributes.get("data-testid") == "share-link":
        return "#" + node.attributes["value"].partition("#")[2]
    return next(filter(None, map(link_in, node.children or ())), None)


def shared(tab):
    return link_in(tab.act("boards:share", only_id(tab)).platform.view["board-list"])


def test_a_board_deals_each_word_once_under_its_own_rules_then_sums_up_the_misses():
    tab = with_board(lives="3", calls="on")
    tab, dealt = tab.act("boards:play", only_id(tab)), []
    for number in range(1, 5):
        assert tab.text("title") == f"Board: Pets ({number} of 4)"
        assert (tab.board.rules.lives, tab.board.rules.sudden_death) == (3, True)
        assert tab.game.commitment == tab.game.opening.commitment
        dealt.append(tab.word)
        tab = tab.reload()
        (tab.lose() if tab.word == "dog" else tab.win()).act("boards:next")
    assert sorted(dealt) == ["cat", "dog", "emu", "polar bear"]
    assert "You missed 1 of 4.WordCluedogbarks" in tab.text("board-summary")
    assert tab.act("boards:again", "missed").word == "dog"
    assert "You got all 4!" in tab.win().act("boards:next").text("board-summary")


def test_evil_plays_on_single_words_and_its_record_stands_alone():
    tab = with_board("mère\nmare\nmûre\npolar bear", lives="26")
    tab.act("boards:evil", only_id(tab)).type("e")
    tab = tab.act("open", "boards").act("boards:delete", only_id(tab)).reload("")
    assert (tab.board.pattern, tab.text("tally")) == ("___e", "2 words leftpublic count 2 ✓")
    [record] = tab.type("mrau").act("records:download").platform.saved.values()
    assert check_record(read_record(record), None).status == "verified"


def test_evil_uses_a_board_up_too():
    tab = with_board("cat\ndog\nice cream", lives="26")
    tab.act("boards:evil", only_id(tab))
    words = []
    for _ in range(2):
        words.append(tab.type("catdog").board.pattern)
        tab.act("boards:next")
    assert sorted(words) == ["cat", "dog"]
    assert "You got all 2!" in tab.text("board-summary")


def test_edit_copy_and_delete_with_undo():
    tab = with_board()
    board_id, before = only_id(tab), saved(tab)
    assert saved(tab.act("boards:edit", board_id).act("boards:save", name="Pets")) == before
    tab.act("boards:edit", board_id).act("boards:typed", "yak\nowl").act("boards:save", name="Zoo")
    assert saved(tab)[0]["words"] == ["yak", "owl"]
    assert saved(tab.act("boards:undo")) == before
    assert saved(tab.act("boards:delete", board_id)) == []
    assert saved(tab.act("boards:undo")) == before
    assert [board["name"] for board in saved(tab.act("boards:copy", board_id))] == [
        "Pets",
        "Pets (copy)",
    ]


def test_the_preview_lists_skipped_lines_and_its_columns_can_be_changed():
    tab = Tab("?page=boards").act(
        "boards:file", file=upload(b"Word,Clue\ncat,chat\n12,douze\ndog,chien\n")
    )
    assert "Line 3" in tab.text("board-preview")
    tab.act("boards:column", **{"word-column": "2", "clue-column": "2"}).act("boards:save", name="")
    assert (saved(tab)[0]["words"], saved(tab)[0]["clues"]) == (
        ["chat", "douze", "chien"],
        ["cat", "12", "dog"],
    )


@pytest.mark.parametrize(
    "content", [b"\x89PNG\r\n\x1a\n\0\0\0", b"word\n" * 1_100_000, b"12\n34\n"], ids=len
)
def test_a_refused_file_leaves_the_boards_untouched(content):
    tab = with_board()
    before = saved(tab)
    tab.act("boards:file", file=upload(content))
    assert tab.text("notice") or tab.text("board-error") or "0 entries" in tab.text("board-preview")
    assert saved(tab.act("boards:save", name="Bad")) == before


def test_a_link_deals_in_another_browser_and_never_overwrites_a_board():
    link = shared(with_board())
    assert "polar" not in link
    other = with_board("yak\nowl")
    for seed in (1, 2):
        visit = Tab(link, other.storage, seed=seed)
        assert (visit.state, visit.platform.where.fragment) == ("playing", "")
    assert sorted(len(board["words"]) for board in saved(other)) == [2, 4]


def test_a_challenge_carries_one_word_with_its_alphabet_and_rules():
    tab = Tab("?mode=friend&lives=9").act(
        "boards:challenge", secret="Niño", category="Gente", alphabet="es"
    )
    other = Tab(link_in(tab.platform.view["challenge"]))
    assert (other.type("n").board.pattern, other.board.lives) == ("n___", 9)
    assert "Gente" in other.text("title")
    assert other.storage.boards == {}


def test_a_link_cut_off_anywhere_says_so():
    link = shared(with_board())
    for end in range(len("#board="), len(link)):
        with pytest.raises(InputError, match="cut off"):
            links.unpack(link[len("#board=") : end])
    tab = Tab(link[:-9])
    assert (tab.state, tab.storage.boards) == ("playing", {})
    assert "cut off" in tab.text("notice")
    assert len(links.unpack(link[7:40] + "\n " + link[40:] + ").").entries) == 4


def packed(content):
    return "1." + base64.urlsafe_b64encode(zlib.compress(content)).decode()


def test_links_have_limits():
    with pytest.raises(InputError, match="more than a link may"):
        links.unpack(packed(b" " * 50_000_000))
    with pytest.raises(InputError, match="newer version"):
        links.unpack("2.abcd")
    rng = random.Random(0)
    huge = WordBoard("", entries=tuple(Entry("a", rng.randbytes(100).hex()) for _ in range(1000)))
    with pytest.raises(InputError, match="too big for a link"):
        links.pack(huge)


def test_a_link_that_holds_nonsense_is_refused():
    rng, good = random.Random(1), WordBoard("", "a", entries=(Entry("cat"),)).to_json()
    junk = [None, 0, 99, "x" * 99, [], ["<b>"], ["cat", "cat"], [1], {}, True]
    for _ in range(300):
        with suppress(InputError):
            board = links.unpack(
                packed(json.dumps(good | {rng.choice(list(good)): rng.choice(junk)}).encode())
            )
            assert [entry.word for entry in board.entries] == ["cat"]
            assert board.settings("board").rules_for("___").lives == 6


def test_boards_are_in_the_backup_and_export_as_csv_that_comes_back_unchanged():
    tab = with_board("cat - =1+1\ndog - @home")
    files = tab.act("boards:export", only_id(tab)).act("export-backup").platform.saved
    restored = Tab().act("import-backup", file=upload(files["hangman-backup.json"]))
    imported = Tab("?page=boards").act("boards:file", file=upload(files["Pets.csv"], "Pets.csv"))
    assert saved(restored) == saved(imported.act("boards:save", name="")) == saved(tab)


def test_with_full_storage_a_board_still_plays_and_the_page_says_it_is_not_kept():
    storage = MemoryStorage()
    storage.full = True
    tab = with_board(tab=Tab("", storage))
    assert "will be gone" in tab.text("notice")
    [board_id] = tab.app._loaded["boards"].cabinet.boards
    assert tab.act("boards:play", board_id).win().state == "won"


def test_a_board_from_a_newer_version_is_left_alone():
    tab = Tab()
    tab.storage.boards["new"] = '{"version": 2}'
    assert "newer version" in tab.act("open", "boards").text("notice")
    assert with_board(tab=tab).storage.boards["new"] == '{"version": 2}'


def test_a_letter_after_a_dead_key_is_the_racks_accented_one():
    tab = Tab().pass_screen("año", alphabet="es").type("na", after_dead_key=True)
    assert (tab.board.pattern, tab.board.lives) == ("añ_", 6)


def test_a_backup_never_loses_boards_in_silence():
    tab = with_board().act("export-backup")
    full = Tab()
    full.storage.full = True
    full.act("import-backup", file=upload(tab.platform.saved["hangman-backup.json"]))
    assert "full or blocked" in full.text("notice")
    tab.storage.blocked = True
    assert "missing from the backup" in tab.act("export-backup").text("notice")


def test_saved_is_said_only_once_the_board_is_in_storage():
    tab = Tab("?page=boards")
    write, while_writing = tab.platform.vault.set, []

    async def watched_write(key, value):
        tab.app.render()
        while_writing.append(tab.text("notice"))
        await write(key, value)

    tab.platform.vault.set = watched_write
    assert "Saved “Pets”" in with_board(tab=tab).text("notice")
    assert while_writing == [""]


def test_each_of_several_deletions_can_be_undone():
    tab = with_board(tab=with_board(), name="Zoo")
    before = saved(tab)
    for board_id in list(tab.storage.boards):
        tab.act("boards:delete", board_id)
    assert "You also deleted “Pets”" in tab.act("boards:undo").text("notice")
    assert saved(tab.act("boards:undo")) == before


def test_what_is_typed_in_the_editor_survives_a_reload_until_it_is_saved():
    tab = Tab("?page=boards").act("boards:new").act("boards:typed", WORDS)
    tab = tab.act("boards:form", name="Pets", lives="3", calls="on").reload()
    fields = tab.platform.fields
    assert (fields["board-name"], fields["board-text"], fields["board-lives"]) == (
        "Pets",
        WORDS,
        "3",
    )
    assert len(saved(tab.act("boards:save", name="Pets"))[0]["words"]) == 4
    assert "board-text" not in tab.reload().platform.fields


def test_a_reload_between_two_words_stays_on_the_board():
    tab = with_board()
    tab = tab.act("boards:play", only_id(tab)).win().reload()
    assert (tab.state, tab.text("title")) == ("playing", "Board: Pets (2 of 4)")
    tab = tab.win().act("open", "boards").act("boards:delete", only_id(tab)).reload("")
    assert (tab.state, tab.game.settings.mode) == ("playing", "classic")


def test_a_challenge_opened_again_goes_on_where_it_was():
    tab = Tab("?mode=friend").act("boards:challenge", secret="tiger", category="")
    link = link_in(tab.platform.view["challenge"])
    again = Tab(link, Tab(link).type("tq").storage, seed=1)
    assert (again.board.pattern, again.board.lives) == ("t____", 5)
