"""Games on the disk: the one on the table, those that were put by, and the players' own files."""
