"""Other ways to write the same answer, which no card should have to list."""

import re
from collections.abc import Iterator
from functools import lru_cache
from string import ascii_lowercase

from .numbers import number_name
from .phrase import Phrase, phrase

_WITHOUT_THE_KEY = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue", "ø": "oe", "å": "aa", "♭": "b"})
_DATES = (
    "january february march april june july august september october november december "
    "monday tuesday wednesday thursday friday saturday sunday"
)
_LETTERS = (
    "ay bee cee dee ee eff gee aitch eye jay kay ell em en oh pee cue ar ess tee you vee double-u ex why zed"
)
_LETTER_NAMES = dict(zip(ascii_lowercase, _LETTERS.split(), strict=True))
_SHORT_DATES = {name: {name[:3], name[:4], name[:5]} for name in _DATES.split()}


def spelt_out(said: Phrase) -> Phrase:
    """As on a keyboard that lacks the letter: "Oel" for Öl."""
    return said if said.literal.isascii() else phrase(said.literal.translate(_WITHOUT_THE_KEY))


@lru_cache(maxsize=4096)
def readings(text: str) -> tuple[Phrase, ...]:
    """The text as it stands comes first."""
    form = phrase(text)
    return (form, *(each for each in (spelt_out(form), *map(phrase, _rewritten(form))) if each is not form))


def _rewritten(form: Phrase) -> Iterator[str]:
    if name := number_name(form.meaning):
        yield name
    if len(form.meaning) == 2 and re.fullmatch("[2-9][1-9]", form.meaning):
        yield f"{number_name(form.meaning[0] + '0')}{number_name(form.meaning[1])}"
    if form.literal in _LETTER_NAMES:
        yield _LETTER_NAMES[form.literal]
    if form.literal in _SHORT_DATES:
        yield from (short for short in _SHORT_DATES[form.literal] if len(short) == 3 or short[-1] in "tsr")
    if form.meaning.isalpha() and not form.signs:
        return
    if part := re.fullmatch(r"1/([3-9]|\d\d+)", form.meaning):
        yield f"{part[1]}th"
    if round_number := re.fullmatch(r"([1-9]\d{0,2})((?:000){1,3})", form.meaning):
        yield round_number[1] + ("k", "m", "bn")[len(round_number[2]) // 3 - 1]
    if temperature := re.fullmatch(r"(.*\d) ?° ?([cf])", form.literal):
        scales = (temperature[2], *(("celsius", "centigrade") if temperature[2] == "c" else ("fahrenheit",)))
        yield from (f"{temperature[1]}{sign} {scale}" for scale in scales for sign in ("", "°"))
    if re.fullmatch(r"19\d0s", form.meaning):
        yield form.meaning[2:]
    if re.fullmatch(r"\d{1,3}(\.000)+", form.literal):
        yield form.literal.replace(".", "")
    # The hyphen of an affix, or of a name such as X-15, is no minus sign.
    if re.fullmatch(r"[a-z]{2,}-|-[aeiou][a-z]{2}|-(e[dnrs]|ly)|[A-Z]-\w+", form.exact):
        yield form.exact.replace("-", " ")
