"""Words about whatever the player points at or holds."""

from typing import TYPE_CHECKING

from ...rules.board_moves import Drop, Slide
from ...scene.pointer.gestures import ChipDrag, ChipOverStand, GateDrag, LeverDrag, RingDrag
from ...scene.pointer.picking import OnLever, OnRing, OnTray
from ...scene.tower.stage import TowerStage
from ...wording.language import tr
from .wording import BoardNarrator

if TYPE_CHECKING:
    from ...scene.stand.stage import StandStage


def pointer_hint(stage: "TowerStage | StandStage", narrator: BoardNarrator) -> str:
    """Empty if there is nothing to say."""
    at_lever = isinstance(stage.target, OnLever) and not stage.gesture and stage.cursor is None
    if at_lever or isinstance(stage.gesture, LeverDrag | GateDrag):
        return tr("Slide the lever to pour out the chips and start again")
    return _on_tower(stage, narrator) if isinstance(stage, TowerStage) else _on_stand(stage)


def _on_tower(stage: TowerStage, narrator: BoardNarrator) -> str:
    tower, gesture, target = stage.position.tower, stage.gesture, stage.target
    if isinstance(gesture, RingDrag):
        text = (
            tr("Let go to turn ring {ring}. Esc cancels") if gesture.will_turn else tr("Turning ring {ring}…")
        )
        return text.format(ring=gesture.ring.name)
    if isinstance(gesture, ChipDrag):
        return narrator.hole(tower, gesture.hole) if gesture.hole else tr("Let go over a hole. Esc cancels")
    if stage.cursor:
        keys = (
            tr("Enter drops, T turns the ring")
            if not tower.refusal(Drop(stage.cursor))
            else tr("T turns the ring")
        )
        return f"{keys}  •  {narrator.hole(tower, stage.cursor)}"
    if isinstance(target, OnRing) and target.hole and not stage.resting_on_last_drop:
        return narrator.hole(tower, target.hole)
    if isinstance(target, OnRing) and not target.hole:
        return tr("Drag ring {ring} round to turn it").format(ring=target.ring.name)
    if (
        isinstance(target, OnTray)
        and stage.position.legs[target.leg] is tower.mover
        and tower.tray(tower.mover)
    ):
        return tr("Drag a chip from here to a hole")
    return ""


def _on_stand(stage: "StandStage") -> str:
    stack, target = stage.position.stack, stage.target
    if isinstance(stage.gesture, ChipOverStand):
        return tr("Let go over a column. Esc cancels")
    if (ring := stage.aim) is not None:
        if stack.refusal(Slide(ring)):
            return tr("Column {column} is full").format(column=ring.name)
        # Under a resting mouse, naming the column would read as advice.
        return (
            ""
            if stage.cursor is None
            else tr("Enter drops a chip into column {column}").format(column=ring.name)
        )
    if isinstance(target, OnTray) and stage.position.legs[target.leg] is stack.mover:
        return tr("Drag a chip from here to a column")
    return ""
