"""Is imported as sitecustomize, and so holds the interpreter up before it has read the program.

The import ends only in a fork, which has a run's folder and streams. From there on the interpreter does all that it
usually does. The launcher's forkserver.c is the other end.
"""

import os
import sys

CONTROL = 3
# Importing these has no effect that a fork would not undo. The module random seeds itself anew in each fork.
SAFE_TO_IMPORT = ("re", "collections", "functools", "itertools", "heapq", "bisect", "math", "operator", "string",
                  "typing", "copy", "random", "json", "decimal", "fractions", "array")


def import_ahead() -> None:
    """Imports the modules that the sources seem to use, unless a file of theirs could stand in for any module."""
    names = os.listdir(".")
    if any(name.split(".")[0] in getattr(sys, "stdlib_module_names", {name.split(".")[0]}) for name in names):
        return
    words: set[bytes] = set()
    for name in names:
        if name.endswith(".py") and os.path.isfile(name):
            with open(name, "rb") as source:
                # A driver names the modules that it imports in quotes.
                lines = [line for line in source if b"import" in line or name.startswith("krait_")]
            words.update(b" ".join(lines).translate(bytes.maketrans(b',;."()', b" " * 6)).split())
    for module in SAFE_TO_IMPORT:
        if module.encode() in words:
            __import__(module)


def serve() -> None:
    import _socket
    import gc

    folder = os.getcwd()
    import_ahead()
    compile("for a in b: print(a + 1)", "", "exec")  # The compiler sets itself up on first use.
    os.chdir("/")
    control = _socket.socket(_socket.AF_UNIX, _socket.SOCK_SEQPACKET, 0, CONTROL)
    # What is frozen is not walked, and so not copied, when a fork collects its garbage.
    gc.freeze()
    while True:
        descriptors = memoryview(control.recvmsg(1, _socket.CMSG_SPACE(16))[1][0][2]).cast("i").tolist()
        parent = os.fork()
        if parent == 0:
            if os.fork() != 0:
                os._exit(0)
            break
        for descriptor in descriptors:
            os.close(descriptor)
        os.waitpid(parent, 0)
        control.send(b"!")
    control.close()
    os.setsid()
    os.chdir(folder)
    os.unlink(__file__)
    for stream in range(3):
        os.dup2(descriptors[stream], stream)
    os.read(descriptors[3], 1)
    for descriptor in descriptors:
        os.close(descriptor)


try:
    serve()
except BaseException:
    # The interpreter would only print the error, and then run the program in the server itself.
    os._exit(1)
