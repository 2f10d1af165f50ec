"""Calls a Python solution as LeetCode does, for `cargo judge stress --against FILE.py`.

The arguments are the solution's file and a description of the problem. Each input on stdin is a JSON
list of cases. The replies have the form that src/local/message.rs gives them.
"""

from __future__ import annotations

import json
import os
import sys
import threading
import time
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import Any

SEPARATOR = b"\xff"
STACK_BYTES = 255 << 20
SITE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json"
)

# A type is "float", "text", "bool", "none", "linked list", "tree" or "nested". That of an integer is
# [least, most], and that of a list is [its elements' type].
Type = Any


class Misfit(Exception):
    """A result does not have its type. The site would never give such an input."""


class ListNode:
    def __init__(self, val: int = 0, next: ListNode | None = None) -> None:
        self.val = val
        self.next = next


class TreeNode:
    def __init__(
        self, val: int = 0, left: TreeNode | None = None, right: TreeNode | None = None
    ) -> None:
        self.val = val
        self.left = left
        self.right = right


class NestedInteger:
    def __init__(self, value: Any = None) -> None:
        self.value = [] if value is None else value

    def isInteger(self) -> bool:
        return isinstance(self.value, int)

    def getInteger(self) -> Any:
        return self.value if self.isInteger() else None

    def getList(self) -> Any:
        return None if self.isInteger() else self.value

    def setInteger(self, value: int) -> None:
        self.value = value

    def add(self, element: NestedInteger) -> None:
        self.value = [] if self.isInteger() else self.value
        self.value.append(element)


def load(path: str) -> dict[str, Any]:
    """Runs a solution among the names that the site gives it, in the site's order."""
    names: dict[str, Any] = {"__name__": "solution"}
    modules = SITE_MODULES.split()
    imports = [f"from {module} import *" for module in [*modules, "builtins", "typing"]]
    imports += [f"import {module}" for module in modules]
    imports.append("try: from sortedcontainers import *\nexcept ImportError: pass")
    # Only a statement can import with a star.
    exec("\n".join(imports), names)  # noqa: S102
    names.update(ListNode=ListNode, TreeNode=TreeNode, NestedInteger=NestedInteger)
    solution = compile(Path(path).read_bytes(), path, "exec", dont_inherit=True)
    exec(solution, names)  # noqa: S102
    return names


def decode(value: Any, kind: Type) -> Any:
    if len(kind) == 1:
        return [decode(element, kind[0]) for element in value]
    if kind == "linked list":
        head = None
        for element in reversed(value):
            head = ListNode(element, head)
        return head
    if kind == "tree":
        nodes = [None if element is None else TreeNode(element) for element in value]
        children = iter(nodes[1:])
        for node in filter(None, nodes):
            node.left, node.right = next(children, None), next(children, None)
        return nodes[0] if nodes else None
    if kind == "nested":
        return NestedInteger(value if isinstance(value, int) else decode(value, [kind]))
    return value


def encode(value: Any, kind: Type) -> Any:
    if len(kind) == 1:
        return [encode(element, kind[0]) for element in value or []]
    if len(kind) == 2:
        if value is None or not kind[0] <= value <= kind[1]:
            raise Misfit
        return int(value)
    if kind == "linked list":
        values = []
        while value:
            values.append(value.val)
            value = value.next
        return values
    if kind == "tree":
        values = [node and node.val for node in levels(value)]
        while values and values[-1] is None:
            values.pop()
        return values
    if kind == "nested":
        return value.value if value.isInteger() else encode(value.value, [kind])
    if kind == "bool":
        return bool(value)
    if kind == "none":
        return None
    if value is None:
        raise Misfit
    return value


def levels(root: TreeNode | None) -> list[TreeNode | None]:
    order, unvisited = [], deque([root])
    while unvisited:
        node = unvisited.popleft()
        order.append(node)
        if node:
            unvisited += [node.left, node.right]
    return order


def bare(name: str) -> str:
    """A name as Rust and Python both spell it."""
    return name.removeprefix("r#").replace("_", "").lower()


def call(owner: object, name: str, arguments: list[Any]) -> Any:
    methods = [method for method in dir(owner) if bare(method) == bare(name)]
    if not methods:
        raise AttributeError(f"{type(owner).__name__} has no method like {name}")
    return getattr(owner, methods[0])(*arguments)


def text(value: Any) -> str:
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False)


def answer(names: dict[str, Any], description: list[Any], values: list[Any]) -> str:
    """Runs one case, and gives its line of results.

    A method is its name, its arguments' types, its result's type, and the place and the name of
    the argument that it may change.
    """
    style, class_name, api, parameters, methods = description
    if style == "Design":
        called, lists = values
        instance = names[class_name](*map(decode, lists[0], parameters))
        results = [None]
        for name, given in zip(called[1:], lists[1:]):
            _, kinds, kind, _, _ = next(one for one in methods if bare(one[0]) == bare(name))
            results.append(encode(call(instance, name, list(map(decode, given, kinds))), kind))
        return text(results)
    if style == "Iterator":
        iterator = names[class_name](*map(decode, values, parameters))
        return text([iterator.next() for _ in iter(iterator.hasNext, False)])

    name, kinds, kind, changed, changed_name = methods[0]
    if style == "Node":
        root = decode(values[0], "tree")
        by_value = {node.val: node for node in levels(root) if node}
        found = call(names[class_name](), name, [root, *map(by_value.get, values[1:])])
        return text(found and found.val)
    if api == "guess":
        names[api] = lambda number: (number < values[-1]) - (number > values[-1])
    elif api:
        names[api] = lambda version: version >= values[-1]
    arguments = list(map(decode, values, kinds))
    result = call(names[class_name](), name, arguments)
    if style == "RoundTrip":
        return text(encode(call(names[class_name](), methods[1][0], [result]), kinds[0]))
    if style == "InPlace":
        return text(encode(arguments[changed], kinds[changed]))
    if style == "Counted":
        return f"{result}, {changed_name} = {text(arguments[changed])}"
    return text(encode(result, kind))


def reply(names: dict[str, Any], description: list[Any], cases: bytes) -> str:
    start = time.perf_counter()
    try:
        lines = [answer(names, description, case) + "\n" for case in json.loads(cases)]
    except Misfit:
        return "discarded\n"
    micros = round((time.perf_counter() - start) * 1e6)
    return f"results\n{micros}\n{''.join(lines)}"


def main() -> None:
    names, description = load(sys.argv[1]), json.loads(sys.argv[2])
    with open(os.environ["JUDGE_REPLY"], "wb") as replies:
        for cases in sys.stdin.buffer.read().split(SEPARATOR):
            replies.write(reply(names, description, cases).encode() + SEPARATOR)
            # The next input may never end, and the judge must still see this reply.
            replies.flush()


if __name__ == "__main__":
    # Only a thread can be given a stack for a deep recursion.
    sys.setrecursionlimit(1_000_000)
    threading.stack_size(STACK_BYTES)
    with ThreadPoolExecutor(1) as pool:
        pool.submit(main).result()
