"""Sounds, worked out from formulas when they are first needed; the loudspeaker; and the voice."""
