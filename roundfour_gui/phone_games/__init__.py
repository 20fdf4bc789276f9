"""Each game's side of the phones: who has which part, and what a phone may see and send."""
