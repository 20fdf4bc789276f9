"""An answer reduced to what matters, at several levels of forgiveness."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cached_property, lru_cache

from ..characters import is_currency, is_sign, sign_name, unaccented, visible
from .numbers import ORDINAL, in_digits, ungrouped

MINUS = "−"

_NUMBER = r"\d+(?:[./:]\d+)*(?:(?:st|nd|rd|th|s)\b)?"
_TOKEN = re.compile(rf"{_NUMBER}|[^\W\d_]+|\S")
_ALGEBRA = re.compile(
    r"(?!.*[^\W\d_]{3})(?:.*[+=^×÷√<>].*|[a-z] ?[-/] ?[a-z]|[\dxyzn ()/-]*[xyzn][\dxyzn ()/-]*)"
)
_FORMULA = re.compile(r"[+−=^×√<>]|(?<!\w)x \d|\d x\b|^x (?:plus|minus|times|equals|squared|cubed)")
_HYPHEN_AS_MINUS = re.compile(
    r"""
      ^-(?!\ ?[a-z]{4}|\ [a-z]{2})        # at the start, unless it is a bullet before a word
    | (?:(?<=[a-z]\ )|(?<=[(^=,]))-(?=\d)
    | (?<![a-z]{5})(?<![a-z]{5}\ )-+$     # a charge, a grade or a blood group
    """,
    re.VERBOSE,
)
_REWRITES = [
    (re.compile(pattern), replacement)
    for pattern, replacement in (
        (r"(?<=\d)\^(?=(?:st|nd|rd|th)\b)|(?<=[^\W\d])\^(?=[\d+−])", ""),  # People type m2 for m².
        (r"&|(?<=[a-z]{3}) ?\+ ?(?=[a-z]{3})", " and "),
        (r"(?<=[a-z])\*(?=[a-z])|^#(?=\w)", ""),  # M*A*S*H and #1
        (r"(?<=\d) ?[x*·] ?(?=\d)", "×"),
        (r"(?<=\d) ?÷ ?(?=\d)", "/"),
        (r"\b([a-g]) ?#", r"\1♯"),
    )
]
_SAME_WORDS = (
    "st:saint:street mount:mt doctor:dr mr:mister junior:jr:jnr senior:sr:snr vs:versus brothers:bros "
    "grey:gray sulphur:sulfur aluminium:aluminum united:utd road:rd professor:prof captain:capt "
    "plus:positive:pos minus:negative:neg times:multiplication degree:degrees:deg star:asterisk"
)
_SAME_WORD = {word: group.split(":")[0] for group in _SAME_WORDS.split() for word in group.split(":")}
_AFTER_A_LETTER = ("plus", "minus")
_AMERICAN = re.compile(r"(?<=\w{3})(our|tre|bre|ise|isation|ogue)(?=s?$)")
_ENDINGS = {"our": "or", "tre": "ter", "bre": "ber", "ise": "ize", "isation": "ization", "ogue": "og"}


@dataclass(frozen=True)
class Phrase:
    """An answer in the simplified forms that the judge compares."""

    exact: str
    """Only invisible characters and runs of spaces are forgiven."""
    literal: str
    """Case is forgiven too."""
    written: tuple[str, ...]
    """The words and signs, without accents or punctuation."""
    words: tuple[str, ...]
    """Without articles, with numbers as digits, signs as names and one spelling of each abbreviation."""

    @cached_property
    def spelling(self) -> str:
        return run_together(self.written)

    @cached_property
    def meaning(self) -> str:
        return run_together(self.words)

    @cached_property
    def signs(self) -> tuple[str, ...]:
        return tuple(word for word in self.written if len(word) == 1 and is_sign(word))


def run_together(words: tuple[str, ...]) -> str:
    """Spaces are forgiven, except between two numbers."""
    joined = "".join(words)
    return joined if joined.isalpha() else re.sub(r"(?<!\d) | (?!\d)", "", " ".join(words))


def contains(words: tuple[str, ...], part: tuple[str, ...]) -> bool:
    return bool(part) and any(words[start : start + len(part)] == part for start in range(len(words)))


def _is_only_words(exact: str) -> bool:
    return exact.isascii() and exact.replace(" ", "").isalpha()


def written_words(exact: str) -> list[str]:
    """A phrase's `written`, for far less work than the whole phrase."""
    return exact.lower().split() if _is_only_words(exact) else _tokens(unaccented(exact).strip())


@lru_cache(maxsize=16384)  # Room for the built-in deck, which checking reads several times.
def phrase(text: str) -> Phrase:
    exact = visible(text)
    only_words, written = _is_only_words(exact), written_words(exact)

    words = list(written) if only_words else _read_out(written)
    # The A of "A*" or "A♭" is no article.
    is_a_letter = len(written) > 1 and written[0] == "a" and is_sign(written[1][0])
    if (
        len(words) > 1
        and words[0] in ("a", "an", "the")
        and not (is_a_letter or _starts_with_a_letter(words))
    ):
        del words[0]
    is_formula = (not only_words or "x" in written) and bool(_FORMULA.search(" ".join(written)))
    words = [word for word in in_digits(words, is_formula=is_formula) if word != "the"] or words
    if len(words) > 1:
        # "Henry the Eighth" is Henry 8, but "third" by itself is not three.
        words = [word.removesuffix(ORDINAL) for word in words]
        words[1:-1] = ["and" if word == "n" else word for word in words[1:-1]]
    return Phrase(exact, exact.casefold(), tuple(written), tuple(map(one_spelling, words)))


def _tokens(plain: str) -> list[str]:
    plain = _HYPHEN_AS_MINUS.sub(lambda hyphens: MINUS * len(hyphens[0]), ungrouped(plain))
    # Hyphens, strokes and brackets count in a formula, and nowhere else.
    if _ALGEBRA.fullmatch(plain):
        plain, kept = plain.replace("-", MINUS), "()/"
    elif re.fullmatch(r"(\d{1,2}|n)!", plain):
        kept = "!"
    elif re.search(r"\d_\d", plain):
        kept = "_"
    else:
        kept = ""
    for pattern, replacement in _REWRITES:
        plain = pattern.sub(replacement, plain)
    tokens: list[str] = []
    end_of_word = -1
    for found in _TOKEN.finditer(plain):
        token = found[0]
        # To `re`, the vowel signs of Indian scripts are no part of a word.
        if unicodedata.category(token[0]) in ("Lo", "Lm", "Ll", "Lu", "Mn", "Mc", "Cf"):
            tokens.append(tokens.pop() + token if found.start() == end_of_word else token)
            end_of_word = found.end()
        elif token[0].isalnum() or is_sign(token) or token in kept:
            tokens.append(token)
    return tokens


def _read_out(written: list[str]) -> list[str]:
    words = list(written)
    if len(words) > 1 and is_currency(words[0]):
        words.append(words.pop(0))
    return [
        part
        for word in words
        for part in (sign_name(word) if len(word) == 1 and (is_sign(word) or "α" <= word <= "ω") else [word])
    ]


def _starts_with_a_letter(words: list[str]) -> bool:
    """The A of "A. A. Milne" is no article, nor is that of "A positive"."""
    is_initial = len(words[0]) == len(words[1]) == 1 and words[1].isalpha()
    return is_initial or (words[0] == "a" and one_spelling(words[1]) in _AFTER_A_LETTER)


@lru_cache(maxsize=4096)
def one_spelling(word: str) -> str:
    return _SAME_WORD.get(word) or _AMERICAN.sub(lambda ending: _ENDINGS[ending[0]], word)
