"""Text as it comes from people's keyboards."""

import unicodedata

# What Arabic, Persian and full-width keyboards give for the signs that go with numbers.
SIGNS = str.maketrans("\u066b\u066c\u066a\uff0e\uff0c\uff05", ".,%.,%")
# Letters and symbols by their category, which fonts nonetheless draw as nothing.
BLANKS = frozenset("\u115f\u1160\u3164\uffa0\u2800\ufffc\U0001d159")
NUMBERS = {
    word: number
    for number, words in {
        1: "one uno una un",
        2: "two dos",
        3: "three tres",
        4: "four cuatro",
        5: "five cinco",
        6: "six seis",
        7: "seven siete",
        8: "eight ocho",
        9: "nine nueve",
        10: "ten diez",
        20: "twenty veinte",
        50: "fifty cincuenta",
        100: "hundred cien",
        500: "quinientos quinientas",
    }.items()
    for word in words.split()
}
"""Those that people spell out."""


def folded(text: str) -> str:
    """In lower case and ASCII digits, with no accents, and with one space between words."""
    decomposed = unicodedata.normalize("NFD", in_ascii_digits(text).casefold())
    unaccented = "".join(each for each in decomposed if unicodedata.category(each) != "Mn")
    return " ".join(unaccented.split())


def in_ascii_digits(text: str) -> str:
    """Right-to-left keyboards also put invisible direction marks round a number, and those are dropped."""
    kept = (each for each in text.translate(SIGNS) if unicodedata.category(each) != "Cf")
    return "".join(str(unicodedata.decimal(each, each)) for each in kept)


def storable(text: str) -> str:
    """Without NUL and halves of surrogate pairs, which a database refuses."""
    return "".join(each for each in text if each != "\0" and unicodedata.category(each) != "Cs")


def is_visible(text: str) -> bool:
    return any(_shows(each) for each in text)


def _shows(character: str) -> bool:
    category = unicodedata.category(character)
    # An unassigned character is most likely an emoji that is newer than this Python.
    return character not in BLANKS and (category[0] in "LNPS" or category == "Cn")
