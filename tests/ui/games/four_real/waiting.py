"""Waiting for the window without a clock."""

from PySide6.QtCore import QAbstractEventDispatcher, QEventLoop

from roundfour_gui.ui.self_test.robot import wait_until


def lay_out():
    """Until no event is left to handle, since each layout asks for the next by an event."""
    dispatcher = QAbstractEventDispatcher.instance()
    wait_until(lambda: not dispatcher.processEvents(QEventLoop.ProcessEventsFlag.AllEvents), "the layout")


def next_frame(view):
    """Until it shows the present moment."""
    view.refresh()
    drawn = view.frames_drawn
    wait_until(lambda: view.frames_drawn > drawn, "a frame")
