"""Calls a solution with arguments from JSON lines. A type is written as "int", "ListNode" or "String[][]"."""

from __future__ import annotations

import gc
import json
import sys
from types import ModuleType
from typing import Any

import krait_runtime

MOST_TREE_NODES = 5_000_000
# In effect the memory limit bounds a recursion.
DEEPEST_RECURSION = 100_000_000


def read_list(values: list[int], node_class: Any) -> Any:
    head = None
    for value in reversed(values):
        node = node_class(value)
        node.next = head
        head = node
    return head


def read_tree(values: list[int | None], node_class: Any) -> Any:
    nodes = [None if value is None else node_class(value) for value in values]
    children = iter(nodes[1:])
    for node in nodes:
        if node is not None:
            node.left = next(children, None)
            node.right = next(children, None)
    return nodes[0] if nodes else None


def read(value: Any, kind: str, module: ModuleType) -> Any:
    if value is None or not kind.startswith(("double", "ListNode", "TreeNode")):
        return value
    if kind.endswith("[]"):
        return [read(element, kind[:-2], module) for element in value]
    if kind == "double":
        return float(value)
    node_class = getattr(module, kind, getattr(krait_runtime, kind))
    return read_list(value, node_class) if kind == "ListNode" else read_tree(value, node_class)


def list_values(node: Any) -> list[int]:
    values: list[int] = []
    behind = node
    while node is not None:
        values.append(node.val)
        node = node.next
        if len(values) % 2 == 0:
            behind = behind.next
        if node is behind:
            sys.exit("the list in the answer has a cycle")
    return values


def tree_values(root: Any) -> list[int | None]:
    nodes = [root]
    for node in nodes:
        if node is not None:
            nodes += node.left, node.right
            if len(nodes) > 2 * MOST_TREE_NODES:
                sys.exit(f"the tree in the answer has a cycle, or more than {MOST_TREE_NODES} nodes")
    while nodes and nodes[-1] is None:
        nodes.pop()
    return [None if node is None else node.val for node in nodes]


def plain(value: Any, kind: str) -> Any:
    """A copy that JSON can hold. A value of the wrong type is left as it is, for the comparison to reject."""
    if kind in ("ListNode", "TreeNode") and (value is None or hasattr(value, "val")):
        return (list_values if kind == "ListNode" else tree_values)(value)
    if kind.endswith("[]") and hasattr(value, "__iter__") and not isinstance(value, (str, dict)):
        values = list(value)
        if kind in ("int[]", "long[]", "String[]") and bool not in set(map(type, values)):
            return values
        return [plain(element, kind[:-2]) for element in values]
    if kind == "boolean" and isinstance(value, int) and value in (0, 1):
        return bool(value)
    if kind in ("int", "long", "double") and isinstance(value, bool):
        return int(value)
    if kind.endswith("Node"):
        sys.exit(f"the answer must be a {kind}, not {type(value).__name__}")
    return value


def unusual(value: Any) -> Any:
    if hasattr(value, "__float__"):
        return int(value) if hasattr(value, "__index__") else float(value)
    sys.exit(f"the answer holds a value of type {type(value).__name__}, which the signature does not allow")


def to_json(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False, default=unusual)


def read_all(values: list[Any], kinds: list[str], module: ModuleType) -> list[Any]:
    if len(values) != len(kinds):
        sys.exit(f"the input has {len(values)} arguments where the signature has {len(kinds)}")
    return [read(value, kind, module) for value, kind in zip(values, kinds)]


def read_lines(data: bytes) -> list[Any]:
    return [json.loads(line) for line in data.split(b"\n") if line.strip()]


def method_of(holder: Any, name: str) -> Any:
    return getattr(holder, name, None) or sys.exit(f"the solution has no method {name}")


def run_function(path: str, name: str, kinds: list[str], returns: str, changed: int | None) -> None:
    def answer(module: ModuleType, data: bytes) -> str:
        # The collector would walk the arguments again and again while they are built.
        gc.disable()
        arguments = read_all(read_lines(data), kinds, module)
        if hasattr(gc, "freeze"):  # PyPy has none.
            gc.freeze()
        gc.enable()
        bare = name in vars(module) and not hasattr(getattr(module, "Solution", None), name)
        result = method_of(module if bare else krait_runtime.find_class(module, "Solution")(), name)(*arguments)
        return to_json(plain(result, returns) if changed is None else plain(arguments[changed], kinds[changed]))

    sys.setrecursionlimit(DEEPEST_RECURSION)
    krait_runtime.run(path, answer)


def run_design(path: str, name: str, constructor: list[str], methods: dict[str, tuple[str, list[str], str]]) -> None:
    """For each name in the input, `methods` has the name in Python, the types of the arguments and of the result."""
    def answer(module: ModuleType, data: bytes) -> str:
        calls, arguments = read_lines(data)
        instance = krait_runtime.find_class(module, name)(*read_all(arguments[0], constructor, module))
        results: list[Any] = [None]
        for call, values in zip(calls[1:], arguments[1:]):
            method, kinds, returns = methods[call]
            result = method_of(instance, method)(*read_all(values, kinds, module))
            results.append(None if returns == "void" else plain(result, returns))
        return to_json(results)

    sys.setrecursionlimit(DEEPEST_RECURSION)
    krait_runtime.run(path, answer)
