"""The way that every graphics card draws, run on llvmpipe.

There a pixel on an edge is shaded at its centre, which may lie far outside a thin triangle.
"""

import math
from dataclasses import replace

import numpy as np
import pytest

from roundfour_gui.render import gl, program
from roundfour_gui.scene import marks, palette
from roundfour_gui.scene.camera import Camera
from roundfour_gui.scene.frame import Frame, Overlay, Quality, Shape
from tests.render.studio import Studio, midgame, pouring, quiz_board, stand

# What GLSL leaves undefined. A driver may answer anything, so the arguments are checked, not the answers.
UNDEFINED = {
    "sqrt(T x)": "any(lessThan(wide(x), vec4(0.0)))",
    "inversesqrt(T x)": "any(lessThanEqual(wide(x), vec4(0.0)))",
    "log(T x)": "any(lessThanEqual(wide(x), vec4(0.0)))",
    "pow(T x, T y)": "any(lessThan(wide(x), vec4(0.0)))",
    "asin(T x)": "any(greaterThan(abs(wide(x)), vec4(1.0)))",
    "acos(T x)": "any(greaterThan(abs(wide(x)), vec4(1.0)))",
    "atan(T y, T x)": "any(equal(abs(wide(x)) + abs(wide(y)), vec4(0.0)))",
    "normalize(T x)": "dot(x, x) == 0.0",
    "smoothstep(float x, float y, T z)": "x >= y",
}
WIDE = """
bool undefined = false;
vec4 wide(float x) { return vec4(x); }
vec4 wide(vec2 x) { return x.xyxy; }
vec4 wide(vec3 x) { return x.xyzx; }
vec4 wide(vec4 x) { return x; }
"""
NEW_MAIN = {
    "vert": "flat out int vUndefined;\nvoid main() { usual(); vUndefined = int(undefined); }",
    "frag": """flat in int vUndefined;
void main() {
    usual();
    if (!(undefined || vUndefined != 0 || any(isnan(pixel)) || any(isinf(pixel)))) discard;
}""",
}


def watched(text: str, stage: str) -> str:
    """The same shader, drawing only the pixels for which it did something undefined."""
    version, rest = text.split("\n", 1)
    lines = [version, WIDE]
    for signature, fault in UNDEFINED.items():
        name = signature.split("(")[0]
        call = signature.replace("T ", "").replace("float ", "")
        for kind in ("float", "vec2", "vec3", "vec4"):
            head = signature.replace("T ", f"{kind} ")
            lines.append(f"{kind} watched_{head} {{ if ({fault}) undefined = true; return {call}; }}")
        lines.append(f"#define {name} watched_{name}")
    # Light below zero is a black speck even when it is clamped before the square root.
    developing = "vec3 developed(vec3 light) {"
    assert (developing in rest) == ("developed(" in rest)
    rest = rest.replace(developing, developing + " if (any(lessThan(light, vec3(0.0)))) undefined = true;")
    return "\n".join([*lines, rest.replace("void main()", "void usual()"), NEW_MAIN[stage]])


def views(frame: Frame) -> list[Frame]:
    """Each makes slivers of other triangles."""
    viewpoint, viewport = frame.camera.viewpoint, frame.camera.viewport
    others = [
        replace(viewpoint.orbited(turn, 0), tilt=math.radians(tilt), zoom=0.8)
        for turn, tilt in ((1.1, 12), (-0.3, 5), (-0.9, 30), (0.2, 54), (0.5, 88))
    ]
    return [replace(frame, camera=Camera(each, viewport), moving=True) for each in (viewpoint, *others)]


def with_every_mark(frame: Frame) -> Frame:
    centre = frame.pose.chips[0, :3]
    every = [marks.mark(shape, centre, 1.1, palette.GOLD, (1, 1)) for shape in Shape if shape != Shape.SHADOW]
    return replace(frame, overlay=Overlay(marks=marks.gathered(every)))


def undefined_samples(studio: Studio, frame: Frame) -> int:
    query, count = gl.new(gl.glGenQueries), np.zeros(1, np.uint32)
    gl.glBeginQuery(gl.GL_SAMPLES_PASSED, query)
    studio.draw(frame)
    gl.glEndQuery(gl.GL_SAMPLES_PASSED)
    gl.glGetQueryObjectuiv(query, gl.GL_QUERY_RESULT, count)
    return int(count[0])


@pytest.fixture
def watch(qapp, monkeypatch):
    usual = program.assembled
    monkeypatch.setattr(program, "assembled", lambda name, *how: watched(usual(name, *how), name[-4:]))


@pytest.mark.usefixtures("watch")
@pytest.mark.parametrize("finish", palette.Finish)
@pytest.mark.parametrize("scene", [pouring, stand, quiz_board])
def test_no_sample_is_a_speck_or_undefined(scene, finish):
    studio = Studio(quality=Quality.BEST)
    assert sum(undefined_samples(studio, replace(each, finish=finish)) for each in views(scene())) == 0


@pytest.mark.usefixtures("watch")
@pytest.mark.parametrize("quality", [Quality.FAST, Quality.BEST])
@pytest.mark.parametrize("scene", [midgame, stand])
def test_nor_is_one_of_a_mark_or_a_quick_frame(scene, quality):
    studio = Studio(quality=quality)
    assert sum(undefined_samples(studio, each) for each in views(with_every_mark(scene()))) == 0


@pytest.mark.usefixtures("watch")
@pytest.mark.parametrize(
    "fault", ["sqrt(vPoint.x)", "smoothstep(0.0, vPoint.x, 0.5)", "1.0 / max(vPoint.x, 0.0)"]
)
def test_the_watch_notices_a_planted_fault(monkeypatch, fault):
    usual = program._source
    planted = f"centroid in vec3 vPoint; out vec4 pixel; void main() {{ pixel = vec4({fault}); }}"
    monkeypatch.setattr(
        program, "_source", lambda name, toy: planted if name == "table.frag" else usual(name, toy)
    )
    assert undefined_samples(Studio(quality=Quality.BEST), midgame()) > 0
