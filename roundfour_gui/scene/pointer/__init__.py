"""What the pointer is over, and what a press or a drag asks for."""
