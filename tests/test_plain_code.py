"""Habits that save a line and cost a reader a minute."""

import ast
from collections import Counter
from functools import cache

from tests.support import ROOT

MOST_MODULES_IN_A_FOLDER = 18


def modules():
    return sorted(path.relative_to(ROOT) for path in (ROOT / "roundfour_gui").rglob("*.py"))


@cache
def nodes():
    kinds = (ast.IfExp, ast.BinOp, ast.ClassDef)
    return [
        (path, node)
        for path in modules()
        for node in ast.walk(ast.parse((ROOT / path).read_text(encoding="utf-8")))
        if isinstance(node, kinds)
    ]


def places(is_fault):
    return [f"{path}:{node.lineno}" for path, node in nodes() if is_fault(node)]


def is_chained_conditional(node):
    return isinstance(node, ast.IfExp) and any(
        isinstance(part, ast.IfExp) for part in (node.test, node.body, node.orelse)
    )


def is_flag(node):
    match node:
        case ast.Compare() | ast.UnaryOp(op=ast.Not()):
            return True
        case ast.Call(func=ast.Name("bool" | "isinstance" | "any" | "all")):
            return True
        case ast.BoolOp(values=values):
            return any(map(is_flag, values))
    return False


def is_sequence(node):
    return isinstance(node, ast.List | ast.Tuple | ast.JoinedStr) or (
        isinstance(node, ast.Constant) and isinstance(node.value, str | bytes)
    )


def is_sequence_times_flag(node):
    match node:
        case ast.BinOp(left, ast.Mult(), right):
            return (is_sequence(left) and is_flag(right)) or (is_flag(left) and is_sequence(right))
    return False


def test_the_checks_know_a_fault_from_plain_code():
    def has_fault(source):
        node = ast.parse(source, mode="eval").body
        return is_chained_conditional(node) or is_sequence_times_flag(node)

    assert all(map(has_fault, ["a if b else c if d else e", "[a] * bool(b)", "(a < 0 and b) * '-'"]))
    assert not any(map(has_fault, ["a if b else c", "[a] * len(b)", "[a] * (b or 1)", "array * (a > 0)"]))


def test_no_conditional_expression_is_chained():
    assert places(is_chained_conditional) == []


def test_no_list_or_text_is_multiplied_by_a_flag():
    assert places(is_sequence_times_flag) == []


def test_no_class_name_is_used_twice():
    names = Counter(node.name for _, node in nodes() if isinstance(node, ast.ClassDef))
    assert [name for name, count in names.items() if count > 1] == []


def test_no_folder_is_crowded():
    folders = Counter(path.parent for path in modules())
    assert [folder for folder, count in folders.items() if count > MOST_MODULES_IN_A_FOLDER] == []
