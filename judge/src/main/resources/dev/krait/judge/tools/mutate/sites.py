"""Reads a Python source from standard input, without running it, and prints the places worth mutating.

The first line is the offset at which an import may go. Each other line is a kind of place, its start and end, and the
shape, start and end of its site. Offsets count UTF-16 units, as Java's do.
"""

from __future__ import annotations

import ast
import itertools
import sys

LONGEST_LIST = 16
FORMULAS = (ast.BinOp, ast.BoolOp, ast.Compare, ast.UnaryOp, ast.IfExp)
EFFECTS = (ast.NamedExpr, ast.Yield, ast.YieldFrom, ast.Await, ast.Lambda, ast.Starred)
PURE_FUNCTIONS = ("abs", "len", "max", "min", "ord")
DROPPABLE = (ast.Expr, ast.Assign, ast.AugAssign, ast.Return, ast.Break, ast.Continue, ast.Delete)
# Before Python 3.12, the positions within an f-string are not reliable.
LEFT_ALONE = (ast.JoinedStr, ast.Assert, ast.Raise)
UNEVALUATED_FIELDS = ("annotation", "returns", "decorator_list", "pattern")

source = sys.stdin.buffer.read()
lines = source.splitlines(keepends=True)
parents: dict[ast.AST, ast.AST] = {}
# The names that have been given a value, each with its function. Without the first assignment, any test fails.
assigned: set[tuple[ast.AST, str]] = set()


def units(text: bytes) -> int:
    return len(text) if text.isascii() else len(text.decode().encode("utf-16-le")) // 2


line_starts = [0, *itertools.accumulate(map(units, lines))]


def start(node: ast.expr | ast.stmt) -> int:
    return line_starts[node.lineno - 1] + units(lines[node.lineno - 1][:node.col_offset])


def end(node: ast.expr | ast.stmt) -> int:
    line = (node.end_lineno or node.lineno) - 1
    return line_starts[line] + units(lines[line][:node.end_col_offset])


def called(node: ast.AST) -> str:
    return node.func.id if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) else ""


def has_effect(node: ast.AST) -> bool:
    """A call of min or max with one argument may use up an iterator."""
    if isinstance(node, ast.Call):
        return called(node) not in PURE_FUNCTIONS or (called(node) in ("min", "max") and len(node.args) < 2)
    return isinstance(node, EFFECTS + (ast.comprehension,))


def site(node: ast.expr | ast.stmt) -> str:
    """A statement is its own site, and a value's is the whole formula around it."""
    if isinstance(node, ast.stmt):
        return f"STATEMENT {start(node)} {end(node)}"
    parent = parents[node]
    if isinstance(parent, FORMULAS):
        return site(parent)
    return f"{'VALUE' if any(map(has_effect, ast.walk(node))) else 'PURE_VALUE'} {start(node)} {end(node)}"


def report(kind: str, part: ast.expr | ast.stmt, within: ast.expr | ast.stmt | None = None) -> None:
    print(kind, start(part), end(part), site(within or part))


def report_gap(left: ast.expr, right: ast.expr, within: ast.expr | ast.stmt) -> None:
    print("gap", end(left), start(right), site(within))


def is_sequence(node: ast.AST) -> bool:
    if isinstance(node, ast.BinOp):
        return is_sequence(node.right) or is_sequence(node.left)
    if isinstance(node, ast.Constant):
        return isinstance(node.value, (str, bytes))
    return isinstance(node, (ast.List, ast.Tuple, ast.ListComp, ast.JoinedStr)) or called(node) in ("str", "list")


def visit_expression(node: ast.expr) -> None:
    if isinstance(node, ast.Constant):
        report("literal", node)
    elif isinstance(node, ast.BinOp) and not is_sequence(node):
        report_gap(node.left, node.right, node)
        constant = isinstance(node.left, ast.Constant) or isinstance(node.right, ast.Constant)
        if isinstance(node.op, ast.Mult) and not constant:
            report("large", node)
    elif isinstance(node, ast.Compare):
        for left, right in zip([node.left, *node.comparators], node.comparators):
            report_gap(left, right, node)
    elif isinstance(node, ast.BoolOp):
        for operand in node.values:
            report("and" if isinstance(node.op, ast.And) else "or", operand)
    elif isinstance(node, ast.IfExp):
        report("condition", node.test)
    elif isinstance(node, ast.Call) and called(node) in ("min", "max"):
        report("function", node.func, node)
    elif called(node) == "sum":
        report("large", node)
    elif isinstance(node, ast.Call) and called(node) == "range":
        for bound in node.args[:2]:
            if isinstance(bound, (ast.Name, ast.Call, ast.Attribute, ast.Subscript)):
                report("bound", bound)


def can_drop(node: ast.stmt, scope: ast.AST) -> bool:
    if isinstance(node, ast.Assign):
        targets = [each for target in node.targets for each in ast.walk(target)]
        names = {(scope, ast.dump(each)) for each in targets
                 if isinstance(each, (ast.Name, ast.Attribute)) and isinstance(each.ctx, ast.Store)}
        known = names <= assigned
        assigned.update(names)
        return known
    if isinstance(node, ast.Return):
        return parents[node] is not scope
    return isinstance(node, DROPPABLE) and not (isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant))


def visit_statement(node: ast.stmt, scope: ast.AST) -> None:
    if can_drop(node, scope):
        report("statement", node)
    if isinstance(node, ast.If) and "__name__" not in ast.dump(node.test):
        report("condition", node.test)
    elif isinstance(node, ast.AugAssign):
        report_gap(node.target, node.value, node)
        adds = isinstance(node.op, (ast.Add, ast.Mult)) and not is_sequence(node.value)
        if adds and isinstance(node.target, ast.Name) and not isinstance(node.value, ast.Constant):
            report("total", node.target, node)


def is_left_alone(node: ast.AST) -> bool:
    parent = parents[node]
    if isinstance(parent, (ast.If, ast.While)) and node is parent.test:
        return isinstance(node, ast.Constant) or "__name__" in ast.dump(node)
    if isinstance(node, ast.Call) and isinstance(node.func, ast.Attribute):
        return node.func.attr in ("setrecursionlimit", "stack_size")
    is_table = len(getattr(node, "elts", ())) > LONGEST_LIST
    return isinstance(node, LEFT_ALONE) or is_table or called(node) in ("open", "exit")


def walk(node: ast.AST, scope: ast.AST) -> None:
    if isinstance(node, ast.expr):
        visit_expression(node)
    elif isinstance(node, ast.stmt):
        visit_statement(node, scope)
    for name, value in ast.iter_fields(node):
        for child in value if isinstance(value, list) else [value]:
            if isinstance(child, ast.AST) and name not in UNEVALUATED_FIELDS:
                if not is_left_alone(child):
                    if isinstance(node, ast.comprehension) and name == "ifs":
                        report("condition", child)  # type: ignore[arg-type]
                    walk(child, node if isinstance(node, ast.FunctionDef) else scope)


def import_place(module: ast.Module) -> int:
    """Only a docstring and comments may come before an import from __future__."""
    futures = [each for each in module.body if isinstance(each, ast.ImportFrom) and each.module == "__future__"]
    return line_starts[futures[-1].end_lineno or 0] if futures else 0


def main() -> None:
    module = ast.parse(source.decode())
    parents.update((child, node) for node in ast.walk(module) for child in ast.iter_child_nodes(node))
    print(import_place(module))
    walk(module, module)


main()
