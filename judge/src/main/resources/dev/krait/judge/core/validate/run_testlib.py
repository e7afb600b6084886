"""Runs the testlib programs in checker/ and interactor/ as one output validator of the package format.

Usage: run_testlib.py INPUT ANSWER FEEDBACK_DIR [ARGUMENTS]. It exits with 42 to accept, and with 43 to reject.

scored [N]   An output that is partly right passes, with its share of the test. Full marks are N points, or else 1.
whole N      Only full marks, which are N points, pass.
unscored     Any points above 0 pass, and give no score.
unbounded    The checker's points are the test's score.
keep         The checker is not run, and what the interactor wrote for it stays in FEEDBACK_DIR/output.
"""
from __future__ import annotations

import math
import os
import re
import shutil
import subprocess
import sys

HERE = os.path.dirname(os.path.abspath(__file__))
ACCEPTED, REJECTED = 42, 43
# Wrong answer, presentation error, text after the answer, and an early end.
REJECTING_STATUSES = (1, 2, 4, 8)
POINTS_STATUS = 7
OUTCOME = re.compile(
    r"^(?:ok|wrong answer|wrong output format|FAIL|unexpected eof|points (?P<points>\S+)"
    r"|partially correct \((?P<percent>\d+)\))(?: |$)",
    re.MULTILINE,
)
# A runtime exits with 1 or 2 when a program crashes, which a checker does to reject.
CRASH = re.compile(r'(?m)^(?:Traceback \(most recent call last\):|Exception in thread "|panic: |Node\.js v\d)')


def points_of(role: str, status: int, said: str, full: float) -> float:
    outcome = OUTCOME.search(said)
    if outcome and outcome["percent"] == str(status):
        return full * status / 100
    if outcome and outcome["points"] and status == POINTS_STATUS:
        return float(outcome["points"])
    if status == 0:
        return full
    if status in REJECTING_STATUSES and (outcome or not CRASH.search(said)):
        return 0
    raise SystemExit(f"the {role} failed with status {status}: {said}")


def ask(role: str, files: list[str], feedback: str, full: float) -> float:
    """The points that one of the programs gives. An interactor talks over this script's standard streams."""
    # With SIGPIPE ignored, as it is here, an interactor outlives a submission that ends early, and can reject it.
    run = subprocess.run([os.path.join(HERE, role, "run"), *files], stderr=subprocess.PIPE, restore_signals=False,
                         stdout=subprocess.PIPE if role == "checker" else None)
    with open(os.path.join(feedback, "judgemessage.txt"), "wb") as message:
        message.write(run.stderr or run.stdout or b"")
    return points_of(role, run.returncode, run.stderr.decode("latin-1"), full)


def judge(files: list[str], feedback: str, full: float, keep: bool) -> float:
    if not os.path.isdir(os.path.join(HERE, "interactor")):
        with open(files[1], "wb") as output:
            shutil.copyfileobj(sys.stdin.buffer, output)
        return ask("checker", files, feedback, full)
    open(files[1], "wb").close()
    points = ask("interactor", files, feedback, full)
    if points == 0 or keep or not os.path.isdir(os.path.join(HERE, "checker")):
        return points
    # The submission may be waiting for the end of its input.
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    checked = ask("checker", files, feedback, full)
    return points if checked == full else checked


def main(input_file: str, answer_file: str, feedback: str, mode: str = "", full_marks: str = "1") -> int:
    output_file = os.path.join(feedback, "output")
    full = float(full_marks)
    points = judge([input_file, output_file, answer_file], feedback, full, mode == "keep")
    if mode != "keep":
        os.remove(output_file)
    if mode in ("keep", "unscored"):
        return ACCEPTED if points > 0 else REJECTED
    if not 0 <= points <= (math.inf if mode == "unbounded" else full):
        raise SystemExit(f"the checker gives {points:g} points, and full marks are {full:g}")
    if mode == "unbounded" and points > 0:
        name, score = "score.txt", points
    elif mode == "scored" and 0 < points < full:
        name, score = "score_multiplier.txt", points / full
    else:
        return ACCEPTED if points == full else REJECTED
    with open(os.path.join(feedback, name), "w") as file:
        file.write(f"{score}\n")
    return ACCEPTED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
