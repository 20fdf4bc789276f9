"""Single values that have no table of their own."""

import os

from .database import Database


class Notes:
    """Text by name. A note that was never written is empty."""

    def __init__(self, database: Database) -> None:
        self._database = database

    def __getitem__(self, name: str) -> str:
        return "".join(self._database.column("SELECT value FROM notes WHERE name = ?", name))

    def __setitem__(self, name: str, value: str) -> None:
        if value != self[name]:
            self._database.run("REPLACE INTO notes VALUES (?, ?)", name, value)

    def shuffle_seed(self, proposed: str = "") -> str:
        """Chosen once, so that the place in each deck carries over from game to game."""
        if not self["seed"]:
            self._database.run(
                "INSERT OR IGNORE INTO notes VALUES ('seed', ?)", proposed or os.urandom(8).hex()
            )
        return self["seed"]
