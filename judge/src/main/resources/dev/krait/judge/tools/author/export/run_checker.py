"""Runs the testlib checker in inner/ as an output validator of the package format.

Usage: run_checker.py INPUT ANSWER FEEDBACK_DIR < OUTPUT. It exits with 42 to accept, and with 43 to reject.
"""
import os
import re
import shutil
import subprocess
import sys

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


def share_of(status: int, said: str) -> float:
    """The part of the test's points that the checker gives."""
    outcome = OUTCOME.search(said)
    if outcome and outcome["percent"] == str(status):
        return status / 100
    if outcome and outcome["points"] and status == POINTS_STATUS:
        return float(outcome["points"])
    if status == 0:
        return 1
    if status in REJECTING_STATUSES and (outcome or not CRASH.search(said)):
        return 0
    raise SystemExit(f"the checker failed with status {status}: {said}")


def main(input_file: str, answer_file: str, feedback: str, *arguments: str) -> int:
    """With the argument "scored", an output that is partly right passes, and gets its share of the points."""
    output_file = os.path.join(feedback, "output")
    with open(output_file, "wb") as output:
        shutil.copyfileobj(sys.stdin.buffer, output)
    checker = os.path.join(os.path.dirname(os.path.abspath(__file__)), "inner", "run")
    run = subprocess.run([checker, input_file, output_file, answer_file], capture_output=True)
    os.remove(output_file)
    with open(os.path.join(feedback, "judgemessage.txt"), "wb") as message:
        message.write(run.stderr or run.stdout)
    share = share_of(run.returncode, run.stderr.decode("latin-1"))
    if 0 < share < 1 and "scored" in arguments:
        with open(os.path.join(feedback, "score_multiplier.txt"), "w") as score:
            score.write(f"{share}\n")
    return ACCEPTED if share == 1 or (share > 0 and "scored" in arguments) else REJECTED


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
