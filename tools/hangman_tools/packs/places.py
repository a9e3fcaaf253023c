"""Countries and capitals, each the other's clue. The tables are model-compiled."""

import json
from collections.abc import Iterator

from hangman_tools.recipes.word_sources import Source

# Dependencies and the like, which the source lists among countries.
TERRITORIES = """
    AC AI AQ AS AW AX BL BM BQ BV CC CK CW CX EH FK FO GF GG GI GL GP GS GU HK HM IM IO JE KY MF MO
    MP MQ MS NC NF NU PF PM PN PR RE SH SJ SX TA TC TF TK UM VG VI WF YT
"""
WITH_THE = "AE BS CD CF CG DO GB GM KM MH MV NL PH SB US"
SPELLINGS = {
    "City of San Marino": "San Marino",
    "Reykjavik": "Reykjavík",
    "Sao Tome and Principe": "São Tomé and Príncipe",
    "Ulan Bator": "Ulaanbaatar",
    "Washington D.C.": "Washington, D.C.",
}
# Where one name would give the other away, both clues describe the country.
DESCRIPTIONS = {
    "AD": "a tiny country high in the Pyrenees",
    "BR": "the largest country in South America",
    "DJ": "a small African country at the mouth of the Red Sea",
    "DZ": "the largest country in Africa",
    "GT": "the Central American country whose money is the quetzal",
    "GW": "a small West African country on Senegal's southern border",
    "KW": "a small Gulf country between Iraq and Saudi Arabia",
    "LU": "a small country between Belgium, France and Germany",
    "MC": "a tiny country on the French Riviera",
    "MX": "the country of tacos and mariachi bands",
    "PA": "the country whose canal joins the Atlantic and the Pacific",
    "SG": "an island country at the tip of the Malay Peninsula",
    "SM": "a tiny mountain republic surrounded by Italy",
    "ST": "a country of two main islands off the coast of Gabon",
    "SV": "the smallest country in Central America",
    "TN": "the country that reaches farthest north in Africa",
    "VA": "the smallest country in the world",
}
# Where the capital or the state is disputed, or more than one city has a claim to be the capital.
# These have no entry among the capitals, and their clue among the countries names none.
DISPUTED = {
    "BO": "the Andean country with the world's largest salt flat",
    "GQ": "the Spanish-speaking country between Cameroon and Gabon",
    "IL": "its main language is Hebrew",
    "LK": "the teardrop-shaped island south of India",
    "NR": "the smallest island country in the Pacific",
    "PS": "the home of Ramallah and of the dabke dance",
    "SZ": "the African kingdom once called Swaziland",
    "TW": "the island once called Formosa",
    "XK": "it lies in the Balkans, north-east of Albania",
    "YE": "the country west of Oman, at the foot of Arabia",
    "ZA": "the country of Table Mountain and Nelson Mandela",
}


def _places(source: Source) -> Iterator[tuple[str, str, str]]:
    for code, country in json.loads(source.text).items():
        if code not in TERRITORIES.split():
            land, city = country["name"], country["capital"]
            yield code, SPELLINGS.get(land, land), SPELLINGS.get(city, city)


def countries(source: Source) -> Iterator[tuple[str, str]]:
    for code, land, city in _places(source):
        clue = (DESCRIPTIONS | DISPUTED).get(code, f"its capital is {city}")
        yield land, clue[0].upper() + clue[1:]


def capitals(source: Source) -> Iterator[tuple[str, str]]:
    for code, land, city in _places(source):
        named = f"the {land}" if code in WITH_THE.split() else land
        if code not in DISPUTED:
            yield city, f"Capital of {DESCRIPTIONS.get(code, named)}"
