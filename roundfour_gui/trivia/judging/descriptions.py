"""Words that only describe an answer, whatever the card says: "Paris, France", "Mrs Truss", "1066 AD"."""

import re
from collections.abc import Collection, Iterator, Sequence

from .lexicon import Lexicon, is_compound, is_everyday, is_name, kinds_of
from .likeness import SMALL_WORDS
from .phrase import Phrase, phrase

_YEAR = r"(?:1\d|20)\d\d"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_DATED = re.compile(rf"(?:in )?(?:the year |ad |(?:\d\d?\w* (?:of )?)?{_MONTH} )?({_YEAR})(?: ad| ce| a d)?")
_AS_IN = re.compile(r"([a-z]) (?:is )?(?:for|as in) (\1.+)")
_PET_NAME = re.compile(r"(.+?(.))\2?(?:y|ey|ie)s?")
_TITLE = re.compile("mrs?|ms|miss|sir|dame|doctor|dr|professor|prof|president|captain|general")
_COLOURS = re.compile(r"(?:bright|pale|dark|light) (red|orange|yellow|green|blue|purple|pink|brown|gr[ae]y)")
_ASIDES = re.compile(
    r"(?:(?:an?|the|some) )?"
    r"(my|our|ur|both|big|little|tiny|huge|tall|old|cute|evil|fresh|spooky|scary|sharp|shiny|wooden|fluffy"
    r"|yummy|nice) (.+)"
)
_EXPLAINED = re.compile(r"(.+?)(?:,? (for|from|like|with|in|because|the) | ?\(| [-–] )(.+)")
_DONE_TO = re.compile(r"[a-z]{3,}ing (?:an?|the) (.+)")
_COUNTED = re.compile(r"(\d\d?|two|three|four|five|six|seven|eight|nine|ten) ([a-z]+s)")


def undescribed(said: Phrase, forms: Sequence[Phrase], card: Collection[str], question: str) -> Iterator[str]:
    """What may be left of the text without its description. `card` has its answers' and decoys' words."""
    if said.signs:
        return
    words, text, shown = said.written, " ".join(said.written), forms[0]
    if found := _DATED.fullmatch(text):
        yield found[1]
    if found := _AS_IN.fullmatch(text):
        yield found[2]
    if found := _DONE_TO.fullmatch(text):  # "Scoring a try"
        yield found[1]
    is_in_words = all(form.meaning.isalpha() for form in forms)
    if is_in_words and re.fullmatch(_YEAR, words[-1]) and re.search(_YEAR, question):
        yield " ".join(words[:-1])
    is_a_full_name = (
        shown.exact.istitle() and len(shown.written) > 1 and not _TITLE.fullmatch(shown.written[0])
    )
    if is_a_full_name and _TITLE.fullmatch(words[0]):
        yield " ".join(words[1:])
    # A card that names a shade, a size or a number may count another as wrong.
    if (found := _COLOURS.fullmatch(text)) and not any(_COLOURS.match(f"{word} red") for word in card):
        yield found[1]
    found = _ASIDES.fullmatch(text) or _COUNTED.fullmatch(text)
    is_a_thing = is_in_words and all(map(is_everyday, shown.words))
    if found and is_a_thing and found[1] not in card and not is_compound(found[1], found[2].rstrip("s")):
        yield found[2]
    yield from _without_its_kind(text, {kind for form in forms for kind in kinds_of(" ".join(form.words))})


def unexplained(said: Phrase, shown: Phrase, question: str, lexicon: Lexicon) -> Iterator[str]:
    """The text before a remark that holds no second guess: "the Nile in Egypt", "knife (for cutting)"."""
    if not (question and (found := _EXPLAINED.fullmatch(said.literal))):
        return
    remark, asked = phrase(found[3]), phrase(question).written
    # Such a remark may tell two people apart: John the Baptist, Edward the Confessor.
    if found[2] == "the" and (len(shown.words) > 1 or not all(map(str.isalpha, remark.words))):
        return
    if found[2] == "the" and any(is_name(word) or word == "great" for word in remark.words):
        return
    others = (word for word in remark.written if word not in SMALL_WORDS and word not in asked)
    if not remark.signs and all(
        lexicon.is_out_of_place(word)
        if word.isalpha()
        else _DATED.fullmatch(word) and shown.meaning.isalpha()
        for word in others
    ):
        yield found[1]


def _without_its_kind(text: str, kinds: Collection[str]) -> Iterator[str]:
    for kind in sorted(kinds):
        if found := re.fullmatch(
            rf"(?:the |an? )?{kind} (?:of )?(.+)|(.+?) (?:the |in (?:the )?)?{kind}s?", text
        ):
            yield found[1] or found[2]
    if "animal" in kinds and (found := _PET_NAME.fullmatch(text)):
        yield from (found[1], f"{found[1]}e")  # Doggy, horsey
