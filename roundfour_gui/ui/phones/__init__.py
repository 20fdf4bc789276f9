"""The big screen's side of the phones: the code to scan, and who is here."""
