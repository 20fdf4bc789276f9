"""The scene's measurements and colours as GLSL, so that each number is written down once."""

from collections.abc import Iterable
from functools import cache

from ..scene import atlas, layout, palette
from ..scene.pieces import Setting

_COLOURS = ("RING", "LANE", "LANE_EDGE", "POCKET", "WALL", "NAVY", "BRASS", "IVORY", "BADGE")


def _vector(values: Iterable[float]) -> str:
    numbers = [f"{value:.6f}" for value in values]
    return f"vec{len(numbers)}({', '.join(numbers)})"


def _paints(name: str, paints: tuple[str, ...]) -> str:
    listed = ", ".join(_vector(palette.linear(paint)) for paint in paints)
    return f"const vec3 {name}[{len(paints)}] = vec3[{len(paints)}]({listed});"


@cache
def glsl_constants(setting: Setting) -> str:
    measurements = vars(layout) | vars(setting.measurements)
    lengths = {name: value for name, value in measurements.items() if name.isupper() and type(value) is float}
    colours = {name: getattr(palette, name) for name in _COLOURS} | {"BACKDROP": setting.backdrop}
    left, top, width, height = atlas.FIRST_SYMBOL
    return "\n".join(
        [
            *(f"const float {name} = {value:.6f};" for name, value in lengths.items()),
            *(f"const vec3 {name} = {_vector(palette.linear(each))};" for name, each in colours.items()),
            f"const vec3 KEY_LIGHT = {_vector(setting.measurements.KEY_LIGHT)};",
            f"const vec2 SYMBOL_ORIGIN = {_vector((left / atlas.WIDTH, top / atlas.HEIGHT))};",
            f"const vec2 SYMBOL_SIZE = {_vector((width / atlas.WIDTH, height / atlas.HEIGHT))};",
            _paints("CHIP_PAINTS", palette.CHIP_PAINTS),
            _paints("SYMBOL_PAINTS", palette.SYMBOL_PAINTS),
        ]
    )
