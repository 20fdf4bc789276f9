"""The painted board, for machines without OpenGL 3.3 and for anyone who prefers it."""
