"""Opening, saving and backing up, and what is said when they fail."""
