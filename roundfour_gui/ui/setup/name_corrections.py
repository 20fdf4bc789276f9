"""A name that has been changed a little in a set-up may be a correction, which must keep its record."""

from collections.abc import Callable, Iterator, Sequence
from difflib import SequenceMatcher

from PySide6.QtWidgets import QWidget

from ...household.people import Person
from ...play.home import Home
from ...play.seats import Seat
from ...wording.language import tr
from ..kit import dialogs

_ALIKE = 0.6


def settle_names(
    parent: QWidget, home: Home, before: Sequence[Seat], after: Sequence[Seat], then: Callable[[], object]
) -> None:
    """Asks about each in turn. `then` follows once all are settled."""
    doubts = _doubts(home, before, after)

    def ask_next() -> None:
        if not (doubt := next(doubts, None)):
            then()
            return
        person, name = doubt

        def correct() -> None:
            home.rename(person, name)
            ask_next()

        if name.casefold() == person.name.casefold():
            # Capitals that were left out are put in. Any other change of case is only haste.
            (correct if person.name.islower() else ask_next)()
            return
        heading = tr("Is {new} the same person as {old}?").format(new=name, old=person.name)
        text = tr("If so, the name is corrected, and keeps its wins and its record.")
        dialogs.ask(
            parent, heading, text, tr("Yes, correct the name"), correct, ask_next, no=tr("No, someone new")
        )

    ask_next()


def _doubts(home: Home, before: Sequence[Seat], after: Sequence[Seat]) -> Iterator[tuple[Person, str]]:
    people, seated = home.household.people, {person.name for seat in after for person in seat.credited}
    for old, new in zip(before, after, strict=False):
        left = [known for each in old.credited if each.name not in seated and (known := people.today(each))]
        for name in (each.name for each in new.credited):
            alike = (
                each for each in left if _is_alike(each.name, name) and people.named(name) in (None, each)
            )
            if person := next(alike, None):
                left.remove(person)
                yield person, name


def _is_alike(one: str, other: str) -> bool:
    return SequenceMatcher(None, one.casefold(), other.casefold()).ratio() >= _ALIKE
