"""The words that label a list, in the languages of all the alphabets."""

import re
import unicodedata

from hangman.engine.secret import tidy
from hangman.importer.table import Role

_LONGEST_LABEL = 60


_LABELS = {
    Role.WORD: """word words term terms vocabulary vocab headword keyword keywords wordlist
        spelling spellings mot mots terme termes vocabulaire wort wörter begriff begriffe vokabel
        vokabeln wortschatz lernwörter palabra palabras término términos vocabulario vocablo słowo
        słowa słówko słówka wyraz wyrazy hasło termin pojęcie słownictwo λέξη λέξεις όρος λεξιλόγιο
        слово слова термин лексика""",
    Role.PERHAPS_WORD: """front answer phrase expression idiom secret entry lemma solution recto
        réponse vorderseite antwort lösung ausdruck anverso respuesta frase przód odpowiedź zwrot
        απάντηση φράση ответ фраза выражение country element""",
    Role.DESCRIPTION: """clue clues hint hints definition definitions def meaning meanings
        translation translations description explanation indice indices sens signification
        traduction hinweis tipp bedeutung übersetzung erklärung beschreibung pista pistas definición
        significado traducción descripción podpowiedź wskazówka definicja znaczenie tłumaczenie opis
        ορισμός σημασία μετάφραση στοιχείο υπόδειξη περιγραφή подсказка определение значение перевод
        описание""",
    Role.PERHAPS_DESCRIPTION: """back question example examples sentence note notes comment comments
        verso exemple remarque rückseite frage beispiel beispielsatz notiz reverso pregunta ejemplo
        notas tył pytanie przykład uwagi ερώτηση παράδειγμα вопрос пример примечание capital
        symbol""",
    Role.LANGUAGE: """english french german spanish polish greek russian italian latin anglais
        français allemand espagnol englisch französisch deutsch spanisch latein inglés francés
        alemán español angielski polski niemiecki francuski hiszpański rosyjski αγγλικά ελληνικά
        γαλλικά γερμανικά английский русский немецкий французский en fr de es pl el ru""",
    Role.METADATA: """id guid no nr n nº num number index item rank lesson unit week chapter page
        level date added category topic theme type class pos part tag tags deck set list group grade
        difficulty gender article length count score frequency pronunciation ipa audio image status
        leçon unité semaine chapitre niveau numéro catégorie thème nature genre nummer lektion woche
        kapitel seite datum thema kategorie wortart artikel número lección unidad semana fecha nivel
        tema categoría tipo lp numer lekcja tydzień rozdział data poziom temat kategoria część
        αα αριθμός μάθημα ενότητα ημερομηνία κατηγορία μέρος номер урок неделя дата тема уровень
        категория часть""",
}
# Nouns that often head a column or a list, but are ordinary entries too.
_TOPICS = """animal sound name fact colour color fruit vegetable food drink plant bird insect pet
    city place planet person author book film movie title song sport job object item thing shape
    picture habitat baby opposite synonym antonym rhyme singular plural noun verb adjective adverb
    infinitive present past tense participle masculine feminine abbreviation language subject
    animaux cri couleur ville pays nom verbe contraire synonyme singulier pluriel tier tiere laut
    farbe obst stadt land gegenteil einzahl mehrzahl infinitiv sonido fruta ciudad nombre verbo
    zwierzę zwierzęta kolor owoc miasto nazwa ζώο ζώα χρώμα πόλη όνομα животное животные цвет
    город страна название"""
_GRAMMAR = """noun verb adjective adverb pronoun preposition conjunction phrase n v adj adv prep
    nom verbe adjectif adverbe nm nf substantiv nomen adjektiv sustantivo verbo adjetivo adverbio
    rzeczownik czasownik przymiotnik ουσιαστικό ρήμα επίθετο существительное глагол прилагательное
    сущ гл прил der die das le la les l un une el los las the a an to m f"""
_TOTALS = "total totals subtotal totaux summe gesamt insgesamt razem σύνολο итого всего"
_SECTION = re.compile(
    r"(?:week|unit|lesson|chapter|list|part|set|day|term|year|grade|page|module|semaine|leçon|unité"
    r"|chapitre|liste|woche|lektion|kapitel|einheit|semana|lección|unidad|tema|lista|tydzień|lekcja"
    r"|rozdział|μάθημα|ενότητα|εβδομάδα|урок|неделя|глава|список) ?#?\d{1,3}(?!\d)"
    r"|week (?:of|beginning|commencing) (?:\w++ )?\d",
    re.IGNORECASE,
)
_NAMES_A_LIST = re.compile(
    r"\b(?:vocab|spellings\b|spelling (?:words|list|test)|word ?list|(?:week.?s|sight|key) words"
    r"|words (?:for|of the week)|vokabel|wortschatz|lernwörter|liste de mots|lista de palabras"
    r"|słówka|słownictwo|λεξιλόγιο|словарные|список слов)",
    re.IGNORECASE,
)


def plain(text: str) -> str:
    letters = unicodedata.normalize("NFD", tidy(text))
    return "".join(c for c in letters if not unicodedata.combining(c))


_ROLES = {label: role for role, labels in _LABELS.items() for label in plain(labels).split()}
_TOPIC_TERMS = frozenset(plain(_TOPICS).split())
_GRAMMAR_TERMS = frozenset(plain(_GRAMMAR).split())
_TOTAL_TERMS = frozenset(plain(_TOTALS).split())


def role_of(label: str) -> Role | None:
    """What a column of this name holds. “Word ID” is an ID, and “Word meaning” a meaning."""
    if label.strip() in ("#", "№", "Α/Α", "L.p."):
        return Role.METADATA
    words = plain(label).split() if len(label) <= _LONGEST_LABEL else []
    if not 0 < len(words) <= 4 or words[0] in ("a", "an", "to") or is_section(label):
        return None
    roles = {_ROLES.get(word) for word in words if len(word) > 2 or word == "id" or not words[1:]}
    order = (
        Role.DESCRIPTION,
        Role.METADATA,
        Role.PERHAPS_DESCRIPTION,
        Role.WORD,
        Role.PERHAPS_WORD,
    )
    return next((role for role in (*order, Role.LANGUAGE) if role in roles), None)


def is_word_label(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and _ROLES.get(plain(text)) is Role.WORD


def names_a_topic(text: str) -> bool:
    """As “Animal”, “Past tense” and “Fun facts” do, and “an animal” doesn't."""
    words = plain(text).split() if len(text) <= _LONGEST_LABEL else []
    if not 0 < len(words) <= 2 or (words[1:] and words[0] in _GRAMMAR_TERMS - _TOPIC_TERMS):
        return False
    return not _TOPIC_TERMS.isdisjoint((words[-1], words[-1].removesuffix("s")))


def is_grammar(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and plain(text) in _GRAMMAR_TERMS


def is_total(text: str) -> bool:
    return len(text) <= _LONGEST_LABEL and plain(text).removeprefix("grand ") in _TOTAL_TERMS


def is_section(text: str) -> bool:
    return _SECTION.match(text) is not None


def mentions_words(text: str) -> bool:
    return any(_ROLES.get(word) is Role.WORD for word in plain(text[:_LONGEST_LABEL]).split())


def is_sentence(text: str) -> bool:
    """It begins as one does, and either ends as one does or is too long for a name or a phrase."""
    words = text.lstrip("(*_¿¡").split(maxsplit=7)
    if len(words) < 3 or not words[0][0].isupper() or sum(it[0].islower() for it in words) < 2:
        return False
    end = text.rstrip(")*_ ")[-1]
    return len(words) >= (3 if end == "." else 4 if end in "!:" else 5 if end == "?" else 7)


def is_title(text: str) -> bool:
    """For a line above the first entry, where a title is likely."""
    text = text.strip()[:200]
    names_a_list = " " in text and _NAMES_A_LIST.search(text) is not None
    return names_a_list or text.endswith(":") or _SECTION.search(text) is not None
