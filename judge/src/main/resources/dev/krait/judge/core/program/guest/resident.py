"""Runs the script named by its argument again and again, each time in a fork, sparing it the interpreter's start.

It speaks the protocol that ResidentJvm.java sets down. On anything unusual it just ends, and its caller runs the
script afresh.
"""

import atexit
import gc
import importlib
import os
import struct
import sys
import types
from typing import BinaryIO, List

UNFIT = -1
USUAL_MODULES = ("collections", "functools", "heapq", "itertools", "math", "random", "re", "string")
STREAMS = [os.path.join(os.environ["TMPDIR"], name) for name in ("input", "output", "errors")]


def read_number(requests: BinaryIO, layout: str) -> int:
    return int(struct.unpack(layout, requests.read(struct.calcsize(layout)))[0])


def contents(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def own_files() -> List[str]:
    return sorted(os.listdir(".") + os.listdir(".krait"))


def serve() -> List[str]:
    """Returns only in a fork, with the arguments of its call and the standard streams in place."""
    requests, replies = open(os.dup(0), "rb"), open(os.dup(1), "wb")
    files = own_files()
    while True:
        limit = read_number(requests, ">q")
        arguments = [requests.read(read_number(requests, ">H")).decode() for _ in range(read_number(requests, ">i"))]
        with open(STREAMS[0], "wb") as file:
            file.write(requests.read(read_number(requests, ">i")))
        if os.fork() == 0:
            requests.close()
            replies.close()
            for number, path in enumerate(STREAMS):
                os.dup2(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_TRUNC if number else os.O_RDONLY), number)
            return arguments
        status = os.wait()[1]
        blobs = [contents(path) for path in STREAMS[1:]]
        if not os.WIFEXITED(status) or sum(map(len, blobs)) > limit:
            os._exit(1)
        if own_files() != files:
            replies.write(struct.pack(">i", UNFIT))
        else:
            replies.write(struct.pack(">i", os.WEXITSTATUS(status)))
            for blob in blobs:
                replies.write(struct.pack(">i", len(blob)) + blob)
        replies.flush()


def end_quickly() -> None:
    """Taking the interpreter apart takes longer than most scripts do, so it is left out if nothing could notice."""
    atexit._run_exitfuncs()
    for stream in (sys.stdout, sys.stderr, sys.__stdout__):
        if stream is not None and not getattr(stream, "closed", False):
            stream.flush()
    # Objects with finalisers, such as open files, may still have something to write.
    if not any(hasattr(kind, "__del__") for kind in set(map(type, gc.get_objects()))):
        os._exit(0)


def main() -> None:
    script = sys.argv[1]
    sys.path[0] = os.path.dirname(os.path.abspath(script))
    if not any(os.path.splitext(name)[0] in USUAL_MODULES for name in os.listdir(sys.path[0])):
        for name in USUAL_MODULES:
            importlib.import_module(name)
    code = compile(contents(script), script, "exec")
    # What is frozen is not walked, and so not copied, when a fork collects its garbage at exit.
    gc.freeze()
    sys.argv = [script] + serve()
    module = types.ModuleType("__main__")
    module.__file__ = script
    sys.modules["resident"], sys.modules["__main__"] = sys.modules["__main__"], module
    try:
        exec(code, module.__dict__)
    except SystemExit as ending:
        if ending.code not in (None, 0):
            raise
    if "threading" not in sys.modules or sys.modules["threading"].active_count() == 1:
        end_quickly()


main()
