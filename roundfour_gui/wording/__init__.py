"""What players read, in their language. It needs no window."""
