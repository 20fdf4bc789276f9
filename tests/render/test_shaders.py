"""Mesa forgives what other drivers refuse or draw wrongly, so the shaders are also read without it."""

import itertools
import re
import shutil
import subprocess

import pytest

from roundfour_gui.render import program
from roundfour_gui.scene.frame import Shape
from roundfour_gui.scene.palette import Finish
from roundfour_gui.scene.quiz_board.body import QuizBody
from roundfour_gui.scene.stand.body import StandBody
from roundfour_gui.scene.tower.body import TowerBody
from tests.support import ROOT

SETTINGS = [body.setting for body in (TowerBody, StandBody, QuizBody)]
SHADERS = ROOT / "shaders"
STAGES = sorted(path.relative_to(SHADERS).as_posix() for path in SHADERS.rglob("*.[fv]*"))
FRAGMENTS = {
    "chip.vert": ["chip.frag", "depth.frag"],
    "mark.vert": ["mark.frag", "shadow.frag"],
    "part.vert": ["body.frag", "table.frag", *(name for name in STAGES if "/" in name)],
    "screen.vert": ["copy.frag", "table_bake.frag"],
}
# Of each group a program defines one name or none.
CHOICES = [
    ["QUICK", "CHIP_SHADOWS"],
    ["STICKER", "LIT_LINES"],
    [f"FINISH_{finish.name}" for finish in Finish],
    [f"SHAPE_{shape.name}" for shape in Shape],
]


def settings_of(name: str) -> list:
    """A shader in a toy's folder is that toy's alone."""
    return [each for each in SETTINGS if name.startswith(f"{each.name}/")] or SETTINGS


def assembled(name: str, defines: tuple[str, ...]) -> str:
    return program.assembled(name, settings_of(name)[0], defines)


def without_comments(text: str) -> str:
    return re.sub(r"//.*", "", text)


def variants(name: str) -> list[tuple[str, ...]]:
    conditions = " ".join(re.findall(r"#(?:el)?if.*", without_comments(assembled(name, ()))))
    asked = set(re.findall(r"\b[A-Z_]+\b", conditions)) - {"GLOW", "EYELET"}
    assert asked <= set(itertools.chain(*CHOICES))
    groups = [[None, *(each for each in group if each in asked)] for group in CHOICES]
    return [tuple(filter(None, choice)) for choice in itertools.product(*groups)]


def glslang(*arguments: object) -> subprocess.CompletedProcess[str]:
    validator = shutil.which("glslangValidator")
    assert validator, "install glslang, as scripts/test does on Linux"
    return subprocess.run([validator, *map(str, arguments)], capture_output=True, text=True, check=False)


@pytest.mark.parametrize("name", STAGES)
def test_glslang_accepts_every_variant_without_a_warning(name, tmp_path):
    files = {
        tmp_path / "-".join([setting.name, *defines, *name.split("/")]): program.assembled(
            name, setting, defines
        )
        for setting in settings_of(name)
        for defines in variants(name)
    }
    for file, text in files.items():
        file.write_text(text, encoding="utf-8")
    result = glslang(*files)
    assert (result.returncode, re.findall(r"(?:ERROR|WARNING).*", result.stdout)) == (0, []), result.stdout


def test_glslang_refuses_what_is_newer_than_our_version(tmp_path):
    file = tmp_path / "newer.frag"
    file.write_text(assembled("copy.frag", ()) + "int bits() { return bitCount(3); }", encoding="utf-8")
    result = glslang(file)
    assert (result.returncode != 0, "bitCount" in result.stdout) == (True, True)


def varyings(name: str, way: str) -> set[tuple[str, str, str]]:
    """The qualifier, type and name of each."""
    return set(re.findall(rf"^(?:(\w+) )?{way} (\w+) (\w+);", assembled(name, ()), re.MULTILINE))


def test_both_stages_declare_a_varying_alike():
    """GLSL 3.30 demands it even of `centroid`, which Mesa lets pass."""
    assert sorted(itertools.chain(FRAGMENTS, *FRAGMENTS.values())) == STAGES
    for vertex, fragments in FRAGMENTS.items():
        for fragment in fragments:
            assert varyings(fragment, "in") <= varyings(vertex, "out"), fragment


def test_only_the_varyings_that_need_derivatives_reach_outside_their_triangle():
    meshes = varyings("part.vert", "out") | varyings("chip.vert", "out")
    assert {name for qualifier, _, name in meshes if not qualifier} == {"vPointAtCentre", "vUv", "vFace"}


def pieces(text: str) -> list[str]:
    """The outermost statements or definitions."""
    found, depth, start = [], 0, 0
    for end, letter in enumerate(text, 1):
        depth += (letter in "({") - (letter in ")}")
        if depth == 0 and letter in ";}":
            found.append(text[start:end].strip())
            start = end
    return found


def derivatives_in_branches(text: str) -> list[str]:
    """Statements that take one, even through a call, in a branch or after one that may leave."""
    deriving = ["fwidth", "dFdx", "dFdy", "texture", "textureOffset", "textureProj", "textureProjOffset"]
    leaving, faults = ["discard"], []
    for definition in pieces(re.sub(r"#.*", "", without_comments(text))):
        if function := re.fullmatch(r"\w+ (\w+)\([^)]*\)\s*\{(.*)\}", definition, re.DOTALL):
            name, parted = function[1], False
            for statement in pieces(function[2]):
                words = set(re.findall(r"\w+|\?|&&|\|\|", statement))
                branches = bool(words & {"if", "else", "for", "while", "do", "switch", "?", "&&", "||"})
                if words.intersection(deriving):
                    deriving.append(name)
                    faults += [statement] * (branches or parted)
                if words.intersection(leaving):
                    leaving.append(name)
                parted |= name in leaving or (branches and "return" in words)
    return faults


@pytest.mark.parametrize("name", STAGES)
def test_no_derivative_is_taken_where_neighbouring_pixels_may_have_parted(name):
    for setting in settings_of(name):
        assert derivatives_in_branches(program.assembled(name, setting, ())) == []


@pytest.mark.parametrize(
    "body",
    [
        "if (x > 0.0) { y = fwidth(x); }",
        "if (x > 0.0) y = 1.0; else y = dFdx(x);",
        "if (x > 0.0) return; y = look();",
        "cut(); y = look();",
        "y = x > 0.0 ? look() : 0.0;",
    ],
)
def test_a_planted_derivative_is_found(body):
    helpers = "float look() { return texture(atlas, uv).a; } void cut() { if (x > 1.0) discard; }"
    assert len(derivatives_in_branches(f"{helpers} void main() {{ y = look(); {body} }}")) == 1
