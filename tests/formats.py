"""A game of any kind as a file's bytes, and back."""

from roundfour_gui.play.saves import save_format
from roundfour_gui.play.saves.save_format import Save


def encode(game):
    return Save(game, "from-elsewhere").encoded()


def decode(data):
    return save_format.decode(data).game


def load(path):
    return save_format.load(path).game


def save_as(path, game):
    save_format.save_as(path, Save(game, "from-elsewhere"))
