"""Serves pages to the phones, and passes on their actions."""
