"""Calls a Python solution as LeetCode does. Each input is a JSON list of cases."""

from __future__ import annotations

import json
import math
import sys
import threading
from collections import deque
from collections.abc import Callable
from types import ModuleType
from typing import Any

STACK_BYTES = 255 << 20
SITE_MODULES = (
    "string re datetime collections heapq bisect copy math random statistics "
    "itertools functools operator io sys json"
)

# A type is "float", "text", "bool", "none", "linked list", "tree" or "nested". That of an integer is
# [least, most], and that of a list is [its elements' type].
Type = Any

# The Python name of each method that has been called, by its class and its name in the stub.
METHODS: dict[tuple[type, str], str] = {}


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
    # A dataclass looks its module up by name.
    solution = sys.modules["solution"] = ModuleType("solution")
    names = solution.__dict__
    modules = SITE_MODULES.split()
    imports = [f"from {module} import *" for module in [*modules, "builtins", "typing"]]
    imports += [f"import {module}" for module in modules]
    imports.append("try: from sortedcontainers import *\nexcept ImportError: pass")
    # Only a statement can import with a star.
    exec("\n".join(imports), names)  # noqa: S102
    names.update(ListNode=ListNode, TreeNode=TreeNode, NestedInteger=NestedInteger)
    with open(path, "rb") as file:
        exec(compile(file.read(), path, "exec", dont_inherit=True), names)  # noqa: S102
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
        if value is None:
            raise Misfit
        return [encode(element, kind[0]) for element in value]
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
    if value is None or (kind == "float" and not math.isfinite(value)):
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
    """Calls the stub's method, and no helper or attribute with a similar name."""
    key = (type(owner), name)
    if key not in METHODS:
        first, *others = name.removeprefix("r#").split("_")
        on_the_site = first + "".join(word.capitalize() for word in others)
        similar = [method for method in dir(type(owner)) if bare(method) == bare(name)]
        if not similar:
            raise AttributeError(f"{type(owner).__name__} has no method like {name}")
        METHODS[key] = min(similar, key=lambda method: (method != on_the_site, method.count("_")))
    return getattr(owner, METHODS[key])(*arguments)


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


def prepare(path: str, description: str) -> Callable[[bytes], bytes | None]:
    """Loads a solution, and gives the function that answers one input."""
    names, parts = load(path), json.loads(description)

    def answer_all(cases: bytes) -> bytes | None:
        try:
            lines = [answer(names, parts, case) + "\n" for case in json.loads(cases)]
        except Misfit:
            return None
        return "".join(lines).encode()

    return answer_all


def on_deep_stack(work: Callable[[], None]) -> None:
    """Only a thread can be given a stack for a deep recursion."""
    has_ended = threading.Event()

    def work_to_the_end() -> None:
        work()
        has_ended.set()

    threading.stack_size(STACK_BYTES)
    thread = threading.Thread(target=work_to_the_end)
    thread.start()
    thread.join()
    sys.exit(0 if has_ended.is_set() else 1)
