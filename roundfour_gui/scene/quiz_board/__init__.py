"""Four Real's board, with its heap of chips, the bids, the Stars and the deck."""
