"""Starting the program, and keeping it to one window."""
