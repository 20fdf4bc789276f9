"""All that a household keeps, in one SQLite file: people, results, decks, puzzles and accepted wordings."""
