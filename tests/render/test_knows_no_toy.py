from tests.support import ROOT


def test_neither_the_renderer_nor_a_shared_shader_names_a_toy():
    files = [*(ROOT / "roundfour_gui/render").glob("*.py"), *(ROOT / "shaders").glob("*.*")]
    names = ("scene.tower", "scene.stand", "quiz_board", "STAND", "rules.board")
    assert [(file.name, name) for file in files for name in names if name in file.read_text("utf-8")] == []
