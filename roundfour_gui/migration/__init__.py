"""Brings a data folder of an earlier release into the household. No other code knows the old files."""
