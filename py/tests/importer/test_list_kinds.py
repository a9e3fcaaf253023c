"""Each kind of text list, as people really write it."""

import unicodedata

import pytest

from hangman.engine.alphabet import ALPHABETS
from hangman.engine.errors import InputError
from hangman.importer.reader import read_list

WORDS = [("cat", ""), ("polar bear", ""), ("x ray", "")]
PAIRS = [("cat", "a pet"), ("owl", "wise, they say"), ("x ray", "sees bones")]


def entries(content, **options):
    reading = read_list(content, **options)
    assert not reading.question
    return [entry[:2] for entry in reading.entries]


@pytest.mark.parametrize(
    "text",
    [
        "cat\rpolar\xa0bear\rx-ray\r",
        "1. cat\n2.polar bear\n10) x-ray",
        "a) cat\nb) polar bear\nc) x-ray",
        "A. cat\nB. polar bear\nC. x-ray",
        "1 cat\n2 polar bear\n3 x-ray",
        "1 - cat\n2 - polar bear\n3 - x-ray",
        "1.\tcat\n2.\tpolar bear\n3.\tx-ray",
        "1,cat\n2,polar bear\n3,x-ray",
        "•\tcat\n•\tpolar bear\n•\tx-ray",
        "Animals\n=======\n- [ ] **cat**\n- [x] polar bear\n* x-ray",
        "Spelling words\ncat\npolar bear\nWeek 2\nx-ray",
        "Things we saw at the zoo\n\ncat\npolar bear\nx-ray",
        "Name: ____ Date: ____\ncat\npolar bear\nx-ray",
        "1. cat\t2. polar bear\n3. x-ray",
        "cat; polar bear; x-ray",
        "cat\tpolar bear\tx-ray",
        "1. cat 2. polar bear 3. x-ray",
        "Week 3: cat, polar bear, x-ray",
        "Week 3\ncat, polar bear, x-ray\n",
        "cat, polar bear,\nx-ray",
        "cat,\npolar bear,\nx-ray",
        'Word\n"cat"\n"polar, bear"\n"x-ray"',
        "word,\ncat,\npolar bear,\nx-ray,",
        ",Word\n,cat\n,polar bear\n,x-ray",
        "cat\npolar, bear\nx-ray",
    ],
)
def test_plain_lists(text):
    assert entries(text) == WORDS


@pytest.mark.parametrize(
    "separator", [" - ", " – ", "—", ": ", " = ", "=", " -> ", "\t", ";", " | ", "::", "###", "   "]
)
@pytest.mark.parametrize("marker", ["", "1. ", "- "])
def test_word_and_meaning_lines(separator, marker):
    text = "\n".join(
        f"{marker}{word.replace(' ', '-')}{separator}{description}" for word, description in PAIRS
    )
    assert entries(text) == PAIRS


@pytest.mark.parametrize("between", [";", ";;", "\n\n", "|", "\n---\n", "###"])
@pytest.mark.parametrize("within", ["\t", " - ", "::", ","])
def test_quizlet_separators(between, within):
    assert entries(between.join(map(within.join, PAIRS)) + between) == PAIRS


@pytest.mark.parametrize(
    ("top", "row"),
    [
        ("```csv\n", "{word};{description}"),
        ("Animals\n", "{word}\t{description}"),
        ("Word;Clue\n", '"<b>{word}</b>&nbsp;";{description}'),
        ("#separator:tab\n#guid column:1\n", "guid{n};{word};{description}"),
        ("Name;Description\n", "{word};{description}"),
        ("English word;French word\n", "{word};{description}"),
        ("Term;Word;Clue\n", "Autumn;{word};{description}"),
        ("", "{word}\n{description}\n"),
        ("sep=;\n", "{word};{description}"),
        ("", '{n},{word},"{description}"'),
        ("", "W00{n};2025-09-0{n};{word};noun;{description}"),
        ("", "Lesson {n}\t{word}\t{description}"),
        ("", "Nature\t{word}\t{description}"),
        ("Our zoo trip,,\n,,\n", '{word},"{description}",'),
        ("Teacher:;Ms Lee\nClass:;4B\n\nWord;Meaning\n", "{word};{description}"),
        ("Definition\tWord ID\tTerm\n", "{description}\t{n}\t{word}"),
        ("Word\tPart of speech\tExample\tMeaning\n", "{word}\tn.\tSee the {word}.\t{description}"),
        ("Pos.;Ding;Was\n", "{n};{word};{description}"),
        ("Nr.;Wort;Bedeutung\n", "{n};{word};{description}"),
        ("Lp.;Słówko;Tłumaczenie\n", "{n};{word};{description}"),
        ("Λέξη;Σημασία\n", "{word};{description}"),
        ("№;Слово;Перевод\n", "{n};{word};{description}"),
        ("English;Français\n", "{word};{description}"),
        ("Word;Clue\n", "{word};{description}\nWord;Clue\nWeek {n};"),
        (
            "# Zoo\n\n| No | Thing | Meaning |\n|--|:-:|--|\n",
            "| {n} | **{word}** | {description} |",
        ),
        (
            "#separator:Semicolon\n#deck column:1\n#notetype column:2\n",
            "{n}x y;B {n};{word};{description}",
        ),
        (
            "#separator:pipe\n#html:false\n#columns:Back|Front\n",
            "{description}|{word}[sound:a.mp3]",
        ),
    ],
)
def test_tables(top, row):
    rows = (
        row.format(n=n, word=word, description=description)
        for n, (word, description) in enumerate(PAIRS, 1)
    )
    assert entries(top + "\n".join(rows)) == PAIRS


def test_commas_over_several_lines():
    found = entries("red, green, blue\npink, grey, sky blue, tan\nblack")
    assert [word for word, _ in found] == [
        "red",
        "green",
        "blue",
        "pink",
        "grey",
        "sky blue",
        "tan",
        "black",
    ]


def test_phrases_keep_their_commas():
    found = entries("Ready, steady, go\nEasy come, easy go\nBetter late than never")
    assert [word for word, _ in found][:2] == ["ready steady go", "easy come easy go"]


def test_lines_are_counted_through_cells_of_several_lines():
    reading = read_list('Word,Clue\ncat,"a\n\npet"\n,lost\nCat,again\nкот,no\nowl\nbee,hums')
    assert [entry[:2] for entry in reading.entries] == [
        ("cat", "a pet; again"),
        ("owl", ""),
        ("bee", "hums"),
    ]
    reasons = {skipped.line: str(skipped.reason) for skipped in reading.skipped}
    assert list(reasons) == [1, 5, 6, 7]
    assert "line 2" in reasons[6] and "“к” (Cyrillic)" in reasons[7]


def test_an_unclosed_quote_swallows_nothing():
    found = entries('cat,"a pet\nowl,wise\nbee,"hums, stings"')
    assert [word for word, _ in found] == ["cat", "owl", "bee"]


def test_unquoted_commas_stay_in_the_description():
    found = entries("cat,a small pet\nowl,a wise, old bird\nbee,it hums")
    assert found[1] == ("owl", "a wise, old bird")


def test_entries_that_resemble_headers_stay():
    assert entries("word - a unit of language\ncat - a pet")[0][0] == "word"
    assert entries("week,semaine\nday,jour")[0] == ("week", "semaine")
    assert entries("answer\nisland")[0][0] == "answer"


@pytest.mark.parametrize("text", ["Word,Clue", "Word,Clue\n,a pet\n,a bird"])
def test_neither_headers_nor_descriptions_stand_in_for_missing_words(text):
    assert entries(text) == []


def test_a_column_for_each_week_is_a_group_unless_one_is_chosen():
    text = "Week 1,Week 2\ncat,dog\nbee,fox"
    assert [word for word, _ in entries(text)] == ["cat", "bee", "dog", "fox"]
    assert read_list(text).groups == ("Week 1", "Week 1", "Week 2", "Week 2")
    assert entries(text, word_column=2, description_column=0) == [("dog", ""), ("fox", "")]


def test_a_header_above_one_entry():
    assert entries("Spelling Words,Definition\ncat,pet") == [("cat", "pet")]


def test_cloze():
    found = entries("#separator:tab\n{{c1::Paris::city}} is in {{c2::France}}\t")
    assert found == [("paris", "___ is in ___"), ("france", "___ is in ___")]


def test_kvtml_1():
    reading = read_list('<kvtml title="Zoo">\n<e><o>cat</o><t>a pet</t></e>\n<e><o/></e></kvtml>')
    assert (reading.title, reading.entries) == ("Zoo", (("cat", "a pet", ""),))
    assert [skipped.line for skipped in reading.skipped] == [3]


def test_columns_can_be_changed():
    text = "cat,chat\ndog,chien"
    assert entries(text, word_column=2)[0] == ("chat", "cat")
    assert entries(text, description_column=0)[0] == ("cat", "")
    with pytest.raises(InputError, match="no column 3"):
        read_list(text, word_column=3)


def test_the_alphabet_points_to_the_column():
    assert entries("cat;кот\ndog;пёс", alphabet=ALPHABETS["ru"])[0] == ("кот", "cat")


def test_definitions_first_raise_a_question():
    reading = read_list("a small furry pet that purrs\tcat\na bird that hunts at night\towl")
    assert reading.question and reading.word_column == 2


def test_long_descriptions_are_shortened_with_a_note():
    reading = read_list("cat - " + "purr " * 100)
    assert len(reading.entries[0].description) <= 300 and "shortened" in str(reading.notes[0])


def test_ligatures_and_decomposed_accents():
    assert entries(unicodedata.normalize("NFD", "ﬁancé\nwaﬄe")) == [("fiancé", ""), ("waffle", "")]


@pytest.mark.parametrize("word", ["caf\ufffd", "Ã©cole", "#N/A", "=A1", "www.example.org"])
def test_damage_is_never_played(word):
    reading = read_list(f"cat\n{word}\nowl")
    assert len(reading.entries) == 2 and reading.skipped[0].line == 2


def test_a_subtitle_in_a_plain_list_stays_with_its_title():
    reading = read_list("Frozen\nStar Wars: A New Hope\nMoana\nCars")
    assert reading.entries[1] == ("star wars a new hope", "", "Star Wars: A New Hope")
    assert read_list("Cat: A pet\nDog: A friend\nEmu").entries[0][:2] == ("cat", "A pet")


def test_countries_and_capitals_have_a_header():
    assert read_list("Country,Capital\nFrance,Paris\nPeru,Lima").entries[0][:2] == (
        "france",
        "Paris",
    )


@pytest.mark.parametrize(
    "top", ["Animal,Sound", "animal,sound", "Pets,Noise", "Zoo trip,,\nAnimal,Fun fact"]
)
def test_a_top_row_that_could_be_headings_or_an_entry_raises_a_question(top):
    text = f"{top}\nCat,Meow\nDog,Woof"
    assert read_list(text).asks_about == "header"
    assert entries(text, has_header=True) == [("cat", "Meow"), ("dog", "Woof")]
    assert len(entries(text, has_header=False)) == 3


def test_short_labels_above_sentences_raise_a_question():
    rows = [f"{word},It lives on the farm" for word in ("Cow", "Hen", "Pig")]
    assert read_list("\n".join(["Beast,Tip-off", *rows])).asks_about == "header"


@pytest.mark.parametrize(
    "text",
    [
        "Cat,Meow\nDog,Woof",
        "animal,un animal\nbed,un lit",
        "animal\nbanana\ncherry",
        "Animal\nBanana\nCherry",
        "Paris\ncat\ndog",
        "The Lion King,Disney\nToy Story Two,Pixar",
        "der Hund,dog\ndie Katze,cat",
        "break a leg - luck\npiece of cake - easy",
    ],
)
def test_an_ordinary_list_raises_none_and_loses_no_line(text):
    assert len(entries(text)) == len(text.splitlines())


def test_a_kind_above_a_plain_list_is_its_heading():
    assert entries("Animals\ncat\ndog") == [("cat", ""), ("dog", "")]
    assert read_list("Animals\nCat\nDog").asks_about == "header"


def test_the_guess_about_the_top_row_can_be_overruled():
    assert entries("Word,Clue\ncat,pet", has_header=False)[0] == ("word", "Clue")
    assert entries("Zoo\nCat\nDog", has_header=True)[0] == ("cat", "")


@pytest.mark.parametrize(
    "text",
    [
        "a small pet,cat\na wise bird,owl",
        "Who purrs?,Cat\nWho hoots?,Owl",
        "The ___ purrs;Cat\nThe ___ hoots;Owl",
        "a small furry pet that purrs - cat\na bird that hunts at night - owl",
    ],
)
def test_descriptions_before_words_raise_a_question(text):
    reading = read_list(text)
    assert str(reading.question).startswith("Which column")
    assert [word for word, _, _ in reading.entries] == ["cat", "owl"]
