"""The people of the household. Each has an id, so a name can change without anything else changing."""

import os
from dataclasses import dataclass, field

from .database import Database


@dataclass(frozen=True)
class Person:
    """Someone who plays."""

    name: str
    id: str = field(default="", compare=False)
    """Empty until a household has enrolled them. That does not make them someone else."""


class People:
    """Names that differ only in case are one person's."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def named(self, name: str) -> Person | None:
        sql = "SELECT name, id FROM people WHERE folded_name = ? AND who = id"
        return next((Person(*row) for row in self._database.rows(sql, name.casefold())), None)

    def today(self, person: Person) -> Person | None:
        """After any renaming or merging. None for a stranger, and for someone who has been removed."""
        sql = "SELECT name, id FROM people WHERE id = (SELECT who FROM people WHERE id = ?)"
        return next((Person(*row) for row in self._database.rows(sql, person.id)), None)

    def known(self, person: Person) -> Person:
        """As they are today, found by id or else by name. A newcomer has no id."""
        return self.today(person) or self.named(person.name) or Person(person.name)

    def enrol(self, person: Person) -> Person:
        """As they are today, with an id. Someone who was removed keeps the one that is now nobody's."""
        if self._database.rows("SELECT 1 FROM people WHERE id = ? AND who IS NULL", person.id):
            return person
        if (known := self.known(person)).id:
            return known
        new = Person(person.name, os.urandom(8).hex())
        # The name may turn out to be taken, if the file could not be read just now.
        self._database.run(
            "INSERT INTO people VALUES (?1, ?2, ?3, "
            "COALESCE((SELECT id FROM people WHERE folded_name = ?3 AND who = id), ?1))",
            new.id,
            new.name,
            new.name.casefold(),
        )
        return new

    def rename(self, person: Person, name: str) -> None:
        """To someone else's name, it merges the two."""
        if (other := self.named(name)) and other.id != person.id:
            self.merge(person, into=other)
        else:
            sql = "UPDATE people SET name = ?, folded_name = ? WHERE id = ?"
            self._database.run(sql, name, name.casefold(), person.id)

    def merge(self, person: Person, *, into: Person) -> None:
        self._database.run("UPDATE people SET who = ? WHERE who = ?", into.id, person.id)

    def remove(self, person: Person) -> None:
        """Their places in results stay, but are nobody's."""
        self._database.run(
            "UPDATE people SET name = '', folded_name = '', who = NULL WHERE who = ?", person.id
        )
