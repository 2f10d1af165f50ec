"""Runs a program in Python for `cargo judge`.

    main.py FILE [ARGUMENT...]             a plain program, on this process's own streams
    main.py FILE --each                    the same on many inputs
    main.py FILE --each-argument           the same, with each input as its argument
    main.py FILE --leetcode DESCRIPTION    a LeetCode solution on many inputs

Many inputs come on stdin, with a separator between them. The replies have the form that
src/local/message.rs gives them.
"""

from __future__ import annotations

import os
import sys
import time

# Importing this for real would cost each start a few milliseconds.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

SEPARATOR = b"\xff"


def allow_deep_recursion() -> None:
    sys.setrecursionlimit(1_000_000)
    # In these versions, the C code behind `functools.cache` has a low limit of its own.
    if (3, 12) <= sys.version_info < (3, 14):
        sys.modules["_functools"] = None  # type: ignore[assignment,unused-ignore]
        sys.modules.pop("functools", None)


def follow_modules() -> None:
    """Lists each module's file as it is run, so that a cached answer can follow them."""
    path = os.environ.get("JUDGE_MODULES")
    if path is None:
        return
    standard_library = os.path.dirname(os.__file__)

    def note(event: str, arguments: tuple[object, ...]) -> None:
        file = getattr(arguments[0], "co_filename", "") if event == "exec" else ""
        if file.endswith(".py") and not file.startswith(standard_library):
            with open(path, "a", encoding="utf-8") as modules:
                print(os.path.abspath(file), file=modules)

    sys.addaudithook(note)


def serve(answer: Callable[[bytes], bytes | None]) -> None:
    """Replies to each input. One with no answer is discarded."""
    inputs = sys.stdin.buffer.read().split(SEPARATOR)
    with open(os.environ["JUDGE_REPLY"], "wb") as replies:
        for text in inputs:
            start = time.perf_counter()
            result = answer(text)
            micros = round((time.perf_counter() - start) * 1e6)
            reply = b"discarded\n" if result is None else b"results\n%d\n%s" % (micros, result)
            replies.write(reply + SEPARATOR)
            # The next input may never end, and the judge must still see this reply.
            replies.flush()


def main(path: str, *arguments: str) -> None:
    allow_deep_recursion()
    if arguments[:1] == ("--leetcode",):
        import leetcode_driver

        follow_modules()
        leetcode_driver.on_deep_stack(lambda: serve(leetcode_driver.prepare(path, arguments[1])))
        return
    from stdin_driver import Program

    follow_modules()
    program = Program(path)
    if arguments == ("--each",):
        serve(program.answer)
    elif arguments == ("--each-argument",):
        serve(lambda word: program.answer(b"", word.decode()))
    else:
        program.run(*arguments)


if __name__ == "__main__":
    main(*sys.argv[1:])
