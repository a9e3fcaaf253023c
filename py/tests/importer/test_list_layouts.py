"""Lists that were laid out for the eye: groups, stacks, grids, and what stands beside words."""

import io
from pathlib import Path
from xml.sax.saxutils import escape

import openpyxl
import pytest
from openpyxl.styles import Font

from hangman.importer.formats.office.archives import archive_of, parts_of
from hangman.importer.layout.grids import EVERY_COLUMN
from hangman.importer.reader import read_list

BLANK = parts_of((Path(__file__).parents[1] / "samples/formats/list.docx").read_bytes())
PAIRS = [("oak", "it drops acorns"), ("holly", "prickly"), ("birch", "has pale bark")]
PAIRS += [("willow", "it weeps"), ("pine", "has cones")]
WORDS = ["otter", "badger", "weasel", "heron", "swallow", "puffin"]
GROUPS = ["Mammals"] * 3 + ["Birds"] * 3


def paragraph(text):
    """In bold if it begins with “!”."""
    style = "<w:rPr><w:b/></w:rPr>" * text.startswith("!")
    pieces = (f"<w:t>{escape(it)}</w:t>" for it in text.lstrip("!").split("\t"))
    return f"<w:p><w:r>{style}{'<w:tab/>'.join(pieces)}</w:r></w:p>"


def document(*blocks):
    """A string is a paragraph, and a list of rows is a table."""

    def row(cells):
        inside = ("".join(map(paragraph, cell.split("\n"))) for cell in cells)
        return "<w:tr>" + "".join(f"<w:tc>{it}</w:tc>" for it in inside) + "</w:tr>"

    body = "".join(
        paragraph(it) if isinstance(it, str) else f"<w:tbl>{''.join(map(row, it))}</w:tbl>"
        for it in blocks
    )
    start = BLANK["word/document.xml"].partition(b"<w:body>")[0]
    whole = start + f"<w:body>{body}</w:body></w:document>".encode()
    return archive_of(BLANK | {"word/document.xml": whole}).getvalue()


def workbook(*rows):
    book = openpyxl.Workbook()
    for line, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            book.active.cell(line, column, text.lstrip("!")).font = Font(bold=text[:1] == "!")
    book.save(content := io.BytesIO())
    return content.getvalue()


def read(content, **options):
    reading = read_list(content, **options)
    assert not reading.question
    return reading


def pairs(content, **options):
    return [(it.written, it.description) for it in read(content, **options).entries]


def words(content, **options):
    assert not any(clue for _, clue in pairs(content, **options))
    return [word for word, _ in pairs(content, **options)]


def lines(form, rows=PAIRS):
    return "".join(form.format(*row) + "\n" for row in rows)


def clued(names):
    return [[word, "an animal"] for word in names]


GROUPED = {
    "markdown": "# Wild\n## Mammals\notter, badger, weasel\n## Birds\nheron, swallow, puffin",
    "wrapped": "## Mammals\notter, badger,\nweasel\n\n## Birds\n- heron, swallow, puffin",
    "bold commas": "**Mammals**\notter, badger, weasel\n**Birds**\nheron, swallow, puffin",
    "plain commas": "Mammals\notter, badger, weasel\nBirds\nheron, swallow, puffin",
    "colons": "Mammals:\notter\nbadger\nweasel\nBirds:\nheron\nswallow\npuffin",
    "gaps": "Mammals\notter\nbadger\nweasel\n\nBirds\nheron\nswallow\npuffin",
    "numbered": "Mammals\n1. otter\n2. badger\n3. weasel\nBirds\n1. heron\n2. swallow\n3. puffin",
    "csv": lines("{},{}", [("Mammals", ""), *clued(WORDS[:3]), ("Birds", ""), *clued(WORDS[3:])]),
    "columns": workbook(["!Mammals"], *zip(WORDS[:3]), ["!Birds"], *zip(WORDS[3:])),
    "workbook": workbook(
        ["!Beast", "!Cry"], ["!Mammals"], *clued(WORDS[:3]), ["!Birds"], *clued(WORDS[3:])
    ),
    "paragraphs": document("!Mammals", *WORDS[:3], "!Birds", *WORDS[3:]),
    "tables": document("!Mammals", clued(WORDS[:3]), "!Birds", clued(WORDS[3:])),
    "side by side": "Mammals:,,,Birds:\notter,a,,heron,b\nbadger,c,,swallow,d\nweasel,e,,puffin,f",
}


@pytest.mark.parametrize("kind", GROUPED)
def test_headings_name_groups_and_are_not_played(kind):
    reading = read(GROUPED[kind])
    assert [it.word for it in reading.entries] == WORDS
    assert (list(reading.groups), reading.title) == (GROUPS, "Wild" * (kind == "markdown"))


def test_a_bold_heading_is_found_far_down_and_a_bold_word_with_no_clue_is_none():
    many = [[f"word {number}", "a clue"] for number in range(40)]
    assert read(workbook(*many, ["!birds"], *clued(WORDS[3:]))).groups[-1] == "birds"
    bold_words = [[f"!{word}", clue] for word, clue in PAIRS]
    assert ("elm", "") in pairs(workbook(*bold_words[:2], ["!elm"], *bold_words[2:]))
    assert words(workbook(*zip(["otter", "!badger", *WORDS[2:]]))) == WORDS


def test_one_heading_is_a_title_and_weeks_go_by_their_term():
    reading = read("# Trees\noak\nelm")
    assert (reading.title, reading.groups) == ("Trees", ("", ""))
    terms = "# Autumn\n## Week 1\noak\n## Week 2\nelm\n# Spring\n## Week 1\nash"
    assert read(terms).groups == ("Autumn, Week 1", "Autumn, Week 2", "Spring, Week 1")
    assert read("Week 1: oak, elm, ash\nWeek 2 - fir, yew, box").groups[2:4] == ("Week 1", "Week 2")


def test_counted_headings_with_the_header_again_under_each():
    part = "Round {}\nNom,Anglais parlé\n" + "{},a\n{},b\n{},c\n"
    reading = read(part.format(1, *WORDS[:3]) + part.format(2, *WORDS[3:]))
    assert [it.word for it in reading.entries] == WORDS
    assert reading.groups == ("Round 1",) * 3 + ("Round 2",) * 3


def test_a_later_markdown_table_is_read_by_its_own_header():
    text = "|Word|Clue|\n|-|-|\n|oak|big|\n\n**More**\n|No|Clue|Word|\n|-|-|-|\n|1|tall|elm|"
    assert (pairs(text), read(text).groups) == ([("oak", "big"), ("elm", "tall")], ("", "More"))


def test_a_run_of_words_may_hold_a_long_phrase():
    run = [*WORDS, "a bird of the night", "vole", "mole"]
    assert words(f"## Week 1\n{', '.join(run)}\n## Week 2\noak, elm, ash")[:9] == run


def test_labelled_runs_among_remarks_go_by_their_week():
    week = "Week of May {}:\nTest day - Monday, May 9\n"
    week += "Core words: {}, {}, {}, oak, elm\nBonus word: {}\n"
    reading = read(week.format(2, *WORDS[:3], "ash") + week.format(9, *WORDS[3:], "fir"))
    plain = {it.word: group for it, group in zip(reading.entries, reading.groups, strict=True)}
    assert (plain["otter"], plain["ash"], plain["fir"]) == (*["Week of May 2"] * 2, "Week of May 9")
    assert [reading.entries[at].word for at in reading.doubts] == ["test day"]


def test_a_run_after_a_word_is_its_clue_and_spaces_alone_get_a_note():
    assert pairs("big: huge, vast, large, giant, grand\nwee: tiny, small, mini, little, slight")[
        1
    ] == (
        "wee",
        "tiny, small, mini, little, slight",
    )
    assert "commas" in str(read(" ".join(WORDS) + "\noak elm ash fir yew").notes[0])


def test_latin_labels_above_another_script_are_a_header():
    assert pairs("src,tgt\nwater,น้ำ\nfire,ไฟ") == [("water", "น้ำ"), ("fire", "ไฟ")]


FRENCH = [("le pont", "bridge"), ("la gare", "station"), ("la rue", "street"), ("le quai", "quay")]
STACKS = ["\n".join(side) for side in zip(*FRENCH, strict=True)]


@pytest.mark.parametrize(
    "content",
    [
        document([STACKS]),
        document([["!French", "!English"], STACKS]),
        document([["!Topic", "!Word", "!Meaning"], ["Town", *STACKS]]),
        workbook(["Word", "Clue"], STACKS),
        document(*(f"{word}{chr(9) * (1 + n % 3)}{clue}" for n, (word, clue) in enumerate(FRENCH))),
        "\tle pont\t\tbridge\n\tla gare \t \t\tstation\n\tla rue\tstreet\nle quai    quay",
    ],
    ids=range(6),
)
def test_stacked_cells_and_lined_up_tabs_give_pairs(content):
    assert pairs(content) == FRENCH


def test_stacks_of_different_heights_are_doubtful_and_a_long_clue_is_no_stack():
    top = ["Word", "Clue"]
    assert len(read(workbook(top, [STACKS[0], "bridge\nstation\nquay"])).doubts) == 4
    assert pairs(workbook(top, ["ice\ncream", "cold"], ["oak\n(noun)", "big\ntree"])) == [
        ("ice cream", "cold"),
        ("oak", "big tree"),
    ]


GRID = [["enough", "rough", "cough"], ["caught", "daughter", "naughty"], ["weigh", "eight", "high"]]


@pytest.mark.parametrize("content", [document(GRID), workbook(*GRID)], ids=["docx", "xlsx"])
def test_every_cell_of_a_grid_is_a_word(content):
    assert words(content) == [word for row in GRID for word in row]
    assert pairs(content, word_column=2)[0] == ("rough", "cough")


@pytest.mark.parametrize(
    "text",
    [
        "swim,swam,swum\ndrink,drank,drunk\nring,rang,rung",
        "window,fenêtre,ventana\nkitchen,cuisine,cocina\nweather,temps,tiempo\nknife,couteau,cuchillo",
    ],
)
def test_columns_that_differ_are_asked_about(text):
    assert read_list(text).asks_about == "column"
    assert words(text, word_column=EVERY_COLUMN) == text.replace("\n", ",").split(",")


@pytest.mark.parametrize(
    "form",
    [
        *("{} n. - {}", "{} (n.) - {}", "{}, noun: {}", "{} v.t.\t{}", "{} adj./adv.;{}"),
        *("{} n. {}", "{} (noun) {}", "{}* - {}", "{} †,{}"),
    ],
)
def test_tags_and_marks_are_no_part_of_a_word(form):
    assert pairs(lines(form)) == PAIRS and not read(lines(form)).doubts


def test_what_only_looks_like_a_tag_or_a_mark_stays():
    kept = ["proper noun", "abstract noun", "vitamin m", "C++", "Henry V."]
    assert words("\n".join(kept)) == kept
    assert words("oak n\nrun v\ntall adj\nelm n") == ["oak", "run", "tall", "elm"]


@pytest.mark.parametrize(
    ("mark", "key"),
    [("*", "* hard"), ("**", "** = hard one"), ("+", "(+ extra)"), (" †", "Key: † from Latin")],
)
def test_a_key_to_the_marks_is_not_played(mark, key):
    marked = [word + mark * (n % 2) for n, word in enumerate(WORDS)]
    assert words("\n".join([*marked, "", key])) == words("\n".join([key, *marked])) == WORDS
    assert [word for word, _ in pairs(lines("{};{}", clued(marked)) + key)] == WORDS


@pytest.mark.parametrize(
    "written", ["grey, gray", "grey/gray", "grey or gray", "grey; gray", "grey, -er"]
)
def test_of_several_spellings_the_first_is_played(written):
    assert words("\n".join([*WORDS, written])) == [*WORDS, "grey"]


@pytest.mark.parametrize("top", ["Ger;Span", "Engl.;Fran.", "Q;A", "L1;L2", "eng;deu", "Wd;Def."])
def test_short_labels_are_a_header(top):
    assert pairs(f"{top}\n" + lines("{};{}")) == PAIRS


@pytest.mark.parametrize(
    ("top", "code"), [("Deutsch", "de"), ("Spanish word", "es"), ("Fr", "fr"), ("Norsk", "nb")]
)
def test_a_header_names_the_alphabet(top, code):
    assert read(f"{top};English\nbar;pub\nsalat;salad").alphabet.code == code


def test_loanwords_leave_a_list_english():
    assert read("sandwich\njalapeño\ncheese\nbread\nchicken").alphabet.code == "en"
    assert read("queso\nchampiñón\ncebolla\nhuevo\nnaranja").alphabet.code == "es"


@pytest.mark.parametrize("comment", ["#elm,later", "# elm,later", "// elm, later", "# to do"])
@pytest.mark.parametrize("form", ["{},{}", "{}\t{}"])
def test_comments_are_skipped_and_name_no_group(comment, form):
    comment = comment.replace(",", form[2]) + "\n"
    reading = read(comment + lines(form, PAIRS[:2]) + comment + lines(form, PAIRS[2:]))
    assert [it[:2] for it in reading.entries] == PAIRS and not any(reading.groups)


@pytest.mark.parametrize("stray", [" - ", " -", ": ", " = ", "\t"])
@pytest.mark.parametrize("form", ["{}\t{}", "{} - {}", "{};{}"])
def test_a_line_that_was_typed_another_way_is_divided_too(form, stray):
    assert pairs(lines(form) + f"yew{stray}lives long") == [*PAIRS, ("yew", "lives long")]


@pytest.mark.parametrize("clues", [["ماء", "نار", "بيت"], ["מים", "אש", "בית"], ["水", "火", "家"]])
def test_any_script_is_a_clue_whichever_column_it_is_in(clues):
    wanted = list(zip(["water", "fire", "house"], clues, strict=True))
    for form in ("{0},{1}", "{1},{0}", "{1} - {0}", "7,{1},{0}"):
        assert pairs(lines(form, wanted)) == wanted


def test_a_moodle_glossary():
    entry = "<ENTRY><CONCEPT>{}</CONCEPT><DEFINITION>&lt;p&gt;{}&lt;/p&gt;</DEFINITION>"
    entry += "<CATEGORIES><CATEGORY><NAME>Wood</NAME></CATEGORY></CATEGORIES></ENTRY>"
    text = f"<GLOSSARY><INFO><NAME>Trees</NAME><ENTRIES>{lines(entry)}</ENTRIES></INFO></GLOSSARY>"
    assert (pairs(text), read(text).title) == (PAIRS, "Trees")


def test_styles_and_scripts_in_anki_fields_are_left_out():
    form = '{}\t"<STYLE>\np {{\n\tcolor: red }}</STYLE><script>go()</script><p>{}</p>"'
    assert pairs("#separator:tab\n" + lines(form)) == PAIRS
