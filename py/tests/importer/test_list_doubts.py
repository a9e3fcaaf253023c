"""What is left out of a list, and what its owner is asked to check."""

import pytest

from hangman.engine.errors import InputError
from hangman.engine.spelling import entry_of
from hangman.importer.doubts import doubt_about
from hangman.importer.reader import read_list


def pairs(text, **options):
    reading = read_list(text, **options)
    assert not reading.question
    return [entry[:2] for entry in reading.entries]


def doubts(text, **options):
    reading = read_list(text, **options)
    return {reading.lines[place]: str(reason) for place, reason in reading.doubts.items()}


@pytest.mark.parametrize(
    ("written", "word"),
    [
        ("ami(e)", "ami"),
        ("(to) run", "run"),
        ("Hund {m} [zool.]", "hund"),
        ("take (sth [heavy]) off", "take off"),
        ("go (went - gone)", "go"),
        ("Haus (pl: Häuser)", "haus"),
        ("cat (猫)", "cat"),
    ],
)
@pytest.mark.parametrize("line", ["{} - {}", "{};{}", '"{}","{}"'])
def test_a_remark_is_left_out_and_its_row_is_marked(written, word, line):
    rows = [("Word", "Clue"), ("owl", "hoots"), (written, "a clue"), ("bee", "hums")]
    text = "\n".join(line.format(*row) for row in rows)
    assert pairs(text)[1] == (word, "a clue")
    assert list(doubts(text)) == [3] and written in doubts(text)[3]


@pytest.mark.parametrize(
    ("word", "description", "reason"),
    [
        ("sofa/couch", "", "slash"),
        ("ami(e)", "", "brackets"),
        ("un crayon", "des crayons", "gives the answer away"),
        ("cat", "Cats purr.", "gives the answer away"),
        ("école", "A l'ECOLE", "gives the answer away"),
        ("cat", "in no category", ""),
        ("polar bear", "a white bear", ""),
        ("x-ray", "sees bones", ""),
    ],
)
def test_doubts_about_one_entry(word, description, reason):
    doubt = str(doubt_about(entry_of(word, description)))
    assert reason in doubt and bool(doubt) == bool(reason)


def test_a_hyphen_is_doubtful_only_on_most_lines():
    assert list(doubts("Hund-dog\nKatze-cat\nMaus-mouse")) == [1, 2, 3]
    assert not doubts("x-ray\nyo-yo\ncat\ndog\nowl")


@pytest.mark.parametrize("top", ["ZOO,RUF", "Beast,Sound", "zoo"])
def test_a_top_row_that_stands_out_is_marked_until_it_is_settled(top):
    text = f"{top}\nCat,Meow\nDog,Woof"
    assert "top row" in doubts(text)[1]
    assert not doubts(text, has_header=False)


def test_languages_head_columns_unless_the_list_is_of_languages():
    assert pairs("Italiano;Svenska\nGatto;Katt") == [("gatto", "Katt")]
    assert len(pairs("Frans;French\nDuits;German")) == 2
    assert read_list("it,nl\ngatto,kat").asks_about == "header"


def test_a_skipped_row_keeps_its_whole_cells():
    clue = "purrs " * 40 + "loudly"
    text = f"No,Clue,Word\n1,hoots,owl\n2,{clue},кот\n3,hums,bee\n4,barks,dog"
    cells = [(it.word, it.description) for it in read_list(text).skipped]
    assert cells == [("Word", "Clue"), ("кот", clue)]
    [stray] = read_list("1. cat - purrs\n2. owl - hoots\nbee - hums").skipped
    assert (stray.word, stray.description) == ("bee", "hums")


def test_totals_are_skipped_and_the_word_total_is_not():
    assert len(pairs("cat,purrs,1\nowl,hoots,2\nGrand total:,,3")) == 2
    assert len(pairs("cat,purrs,1\ntotal,all of it,2")) == 2
    assert len(pairs("Word,Week\ncat,1\ntotal,1\ntotal eclipse,2")) == 3
    assert "totals" in doubts("Points,Word,Clue\n1,cat,purrs\n2,owl,hoots\n3,Total")[4]


@pytest.mark.parametrize(
    "text",
    [
        "Word,Clue,Word,Clue\ncat,purrs,bee,hums\nowl,hoots",
        ",Word,Clue,,Term,Meaning\n,cat,purrs,,bee,hums\n,owl,hoots",
        "cat,purrs,,bee,hums\nowl,hoots",
        "Week 1,,,Week 2\ncat,purrs,,bee,hums\nowl,hoots",
        "No,Word,Clue,,No,Word,Clue\n1,cat,purrs,,3,bee,hums\n2,owl,hoots",
        "|Word|Clue|Word|Clue|\n|-|-|-|-|\n|cat|purrs|bee|hums|\n|owl|hoots|||",
    ],
)
def test_tables_side_by_side_are_all_read(text):
    assert pairs(text) == [("cat", "purrs"), ("owl", "hoots"), ("bee", "hums")]


@pytest.mark.parametrize(
    "text",
    [
        "Word,Clue,,Topic,Notes\ncat,purrs,,pets,easy\nowl,hoots,,birds,hard",
        "cat,purrs,,1,2\nowl,hoots,,3,4",
        "cat,,purrs\nowl,,hoots",
    ],
)
def test_an_empty_column_inside_one_table_divides_nothing(text):
    assert pairs(text) == [("cat", "purrs"), ("owl", "hoots")]


@pytest.mark.parametrize("top", ["Word,Hint,Meaning", "Word,Hint,French", "Word,Extra,Other"])
def test_the_clue_column_is_a_full_one(top):
    assert pairs(f"{top}\ncat,,chat\nowl,wise,hibou\nbee,,abeille")[0] == ("cat", "chat")


def test_a_named_clue_column_with_a_few_gaps_is_kept():
    text = "Word,French,Clue\ncat,chat,purrs\nowl,hibou,\nbee,abeille,hums"
    assert pairs(text)[0] == ("cat", "purrs")


def test_a_script_with_no_keys_gets_one_message():
    reading = read_list("पानी,water\nआग,fire\nघर,house")
    assert "Devanagari" in str(reading.notes[0]) and not (reading.skipped or reading.question)
    assert (reading.word_column, len(reading.entries)) == (2, 3)
    with pytest.raises(InputError, match="Korean"):
        read_list("구름\n연필\n바다")
    assert len(read_list("cat\n연필\nowl").skipped) == 1


def test_shared_and_nested_clozes_are_read_and_image_occlusions_skipped():
    notes = [
        "The {{c1,2::moon}} shines",
        "{{c1::Canberra is in {{c2::Australia::country}}}}.",
        "{{c1::image-occlusion:rect:left=.1:top=.2}}",
    ]
    text = "#separator:tab\n" + "\t\n".join(notes)
    assert pairs(text) == [
        ("moon", "The ___ shines"),
        ("canberra is in australia", "___."),
        ("australia", "Canberra is in ___."),
    ]
    assert "occlusion" in str(read_list(text).skipped[-1].reason)


@pytest.mark.parametrize(
    ("locale", "word", "code"), [("de_DE", "Hund", "de"), ("xx", "dog", "en"), ("en", "кот", "ru")]
)
def test_a_kvtml_locale_is_obeyed_if_it_plays_the_words(locale, word, code):
    text = f"""<kvtml><identifiers><identifier id="0"><locale>{locale}</locale></identifier>
        <identifier id="1"><locale>fr</locale></identifier></identifiers><entries>
        <entry><translation id="0"><text>{word}</text></translation></entry></entries></kvtml>"""
    assert read_list(text).alphabet.code == code


@pytest.mark.parametrize("separator", ["\t", ","])
def test_a_quote_that_opens_a_quizlet_term_swallows_no_cards(separator):
    text = '"break a leg|good luck\nowl|hoots\nfoot|is 12"'.replace("|", separator)
    assert pairs(text) == [("break a leg", "good luck"), ("owl", "hoots"), ("foot", 'is 12"')]
