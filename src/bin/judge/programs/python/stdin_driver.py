"""Runs a program that reads stdin: once, or again and again in one process.

Starting Python takes far longer than a small input. A program may leave something behind for the
next input, but the judge runs it alone before it believes any difference.
"""

from __future__ import annotations

import atexit
import os
import sys
import threading
from types import ModuleType

FILE_FLAGS = os.O_RDWR | os.O_CREAT | getattr(os, "O_BINARY", 0)


class Program:
    def __init__(self, path: str) -> None:
        with open(path, "rb") as file:
            self.code = compile(file.read(), path, "exec", dont_inherit=True)
        self.has_crashed = False
        self.files: list[int] = []
        self.path = path
        sys.path[0] = os.path.dirname(path)
        threading.excepthook = self.note_crash

    def note_crash(self, crash: threading.ExceptHookArgs) -> None:
        """Python itself would end with the status 0 after a crash in another thread."""
        if not isinstance(crash.exc_value, SystemExit):
            sys.excepthook(crash.exc_type, crash.exc_value or Exception(), crash.exc_traceback)
            self.has_crashed = True

    def run(self, *arguments: str) -> None:
        """Runs the program with fresh globals, until all that it has started is done."""
        module = sys.modules["__main__"] = ModuleType("__main__")
        module.__file__ = self.path
        sys.argv = [self.path, *arguments]
        stdout = sys.stdout
        try:
            exec(self.code, module.__dict__)  # noqa: S102
        except SystemExit as ending:
            if ending.code:
                raise
        while others := [one for one in threading.enumerate()[1:] if not one.daemon]:
            others[0].join()
        atexit._run_exitfuncs()
        # The program may have put a stream of its own there, which needs its globals.
        for stream in (sys.stdout, stdout):
            if not getattr(stream, "closed", False):
                stream.flush()
        sys.stdout = stdout
        # Any other buffer of its own is flushed once nothing refers to it.
        module.__dict__.clear()
        if self.has_crashed:
            sys.exit(1)

    def answer(self, text: bytes, *arguments: str) -> bytes:
        """Points the descriptors 0 and 1 at files, so that any way to read or write is served."""
        self.files = self.files or [os.open(name, FILE_FLAGS) for name in ("input", "output")]
        # A stream of the last run must not close a descriptor later, when it is dropped.
        sys.stdin = sys.stdout = sys.stderr
        for descriptor, contents in enumerate([text, b""]):
            # The last input's run may have closed it.
            os.dup2(self.files[descriptor], descriptor)
            os.lseek(descriptor, 0, os.SEEK_SET)
            os.write(descriptor, contents)
            os.ftruncate(descriptor, len(contents))
            os.lseek(descriptor, 0, os.SEEK_SET)
        sys.stdin = open(0, encoding="utf-8", closefd=False)  # noqa: SIM115
        sys.stdout = open(1, "w", encoding="utf-8", closefd=False)  # noqa: SIM115
        self.run(*arguments)
        output = self.files[1]
        length = os.lseek(output, 0, os.SEEK_END)
        os.lseek(output, 0, os.SEEK_SET)
        return os.read(output, length)
