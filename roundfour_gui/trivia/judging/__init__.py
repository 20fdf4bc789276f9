"""Whether some typed text is one of a question's answers."""
