"""Runs unittest or pytest tests. core.evaluate.UnitTestProcess describes what it reads and prints.

Arguments: the framework; the submission's only file, if the tests do not import it by its name; how many of the
remaining arguments are the tests' files; those files; and the folders of the submission.
"""
from __future__ import annotations

import ast
import base64
import builtins
import importlib
import importlib.util
import inspect
import io
import os
import sys
import time
import traceback
import types
import unittest
from typing import Any, Iterator

LONGEST_TEXT = 4000
SKIPS = ("Skipped", "SkipTest")
HERE = os.getcwd()


class Reporter:
    """Sums up each test's cases, and prints the events that Krait reads."""

    def __init__(self, key: str, tests: list[str]) -> None:
        self.key, self.tests = key, tests
        self.channel = os.dup(1)
        os.dup2(1, 2)
        self.outcomes: dict[str, tuple[str, str, str]] = {}
        self.began = 0.0

    def emit(self, *fields: object) -> None:
        for name, descriptor in (("stdout", 1), ("stderr", 2)):
            try:
                getattr(sys, name).flush()
            except (ValueError, OSError, AttributeError):
                os.dup2(self.channel, descriptor)
                setattr(sys, name, io.open(descriptor, "w", closefd=False))
        os.write(self.channel, ("\n" + " ".join(map(str, (self.key, *fields))) + "\n").encode())

    def under(self, prefix: str) -> list[str]:
        return [test for test in self.tests if not prefix or (test + "::").startswith(prefix + "::")]

    def prepare(self, prefix: str) -> None:
        self.emit("prepare", ",".join(str(self.tests.index(test)) for test in self.under(prefix)))

    def begin(self, test: str) -> None:
        self.emit("begin", self.tests.index(test))
        self.began = time.process_time()
        Missing.running = test

    def note(self, test: str, status: str, message: str = "", details: str = "") -> None:
        """The first failure counts. A test passes if one of its cases did, and none failed."""
        rank = {"skipped": 1, "passed": 2}
        if test not in self.outcomes or rank.get(status, 3) > rank.get(self.outcomes[test][0], 3):
            self.outcomes[test] = (status, message, details)

    def note_error(self, test: str, error: BaseException, label: str = "") -> None:
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if is_own(frame.filename)]
        summary = "".join(traceback.format_exception_only(type(error), error)).strip()
        details = ("".join(traceback.format_list(frames[-12:])) + summary).replace(HERE + "/", "")
        if isinstance(error, AssertionError) or type(error).__name__ == "Failed":
            self.note(test, "failed", label + (str(error) or "an assertion failed"), details)
        else:
            self.note(test, "error", label + summary.replace(HERE + "/", ""), details)

    def finish(self, test: str) -> None:
        used = time.process_time() - self.began if Missing.running else 0
        Missing.running = ""
        if test in self.outcomes:
            status, message, details = self.outcomes[test]
            self.emit(status, self.tests.index(test), int(used * 1000), encoded(message), encoded(details))

    def fail_all(self, prefix: str, error: BaseException) -> None:
        for test in self.under(prefix):
            self.note_error(test, error)
            self.finish(test)

    def lacks(self, test: str, function: Any) -> bool:
        """Fails a test that names something missing, as it might pass by expecting any exception."""
        function = inspect.unwrap(function)
        for name in names_in(function.__code__) if hasattr(function, "__code__") else ():
            value = function.__globals__.get(name)
            if type(value) is Missing:
                self.note(test, "missing", repr(value))
                return True
        return False


def encoded(text: str) -> str:
    return base64.b64encode(text[:LONGEST_TEXT].encode(errors="replace")).decode()


def is_own(path: str) -> bool:
    return os.path.abspath(path).startswith(HERE + "/") and ".krait/" not in path and not path.startswith("<")


def names_in(code: types.CodeType) -> Iterator[str]:
    yield from code.co_names
    for inner in code.co_consts:
        if isinstance(inner, types.CodeType):
            yield from names_in(inner)


class Missing:
    """Stands for what the tests import and the submission lacks. To use it while a test runs fails that test."""

    running = ""
    reporter: Reporter

    def __init__(self, reason: str) -> None:
        self.__reason = reason

    def __repr__(self) -> str:
        return self.__reason

    def __call__(self, *arguments: object, **keywords: object) -> Missing:
        if Missing.running:
            Missing.reporter.note(Missing.running, "missing", self.__reason)
            raise ImportError(self.__reason)
        return self

    def __getattr__(self, name: str) -> Missing:
        if name.startswith("_") or name == "pytestmark":
            raise AttributeError(name)
        return self()

    def __eq__(self, other: object) -> bool:
        return self() is other

    def __hash__(self) -> int:
        return id(self)


class Importer:
    """Lets a file of tests load although the submission lacks a module or a name that it imports."""

    def __init__(self, files: list[str], lone_file: str) -> None:
        self.lone_file = lone_file
        self.real_import = builtins.__import__
        self.guarded = {os.path.abspath(file): guarded_lines(file) for file in files}
        setattr(builtins, "__import__", self.load)

    def load(self, name: str, globals: Any = None, locals: Any = None, fromlist: Any = (), level: int = 0) -> Any:
        caller = sys._getframe(1)
        guarded = self.guarded.get(caller.f_code.co_filename)
        if guarded is None:
            return self.real_import(name, globals, locals, fromlist, level)
        lenient = caller.f_lineno not in guarded and not Missing.running
        try:
            module: Any = self.real_import(name, globals, locals, fromlist, level)
        except ModuleNotFoundError as error:
            if self.lone_file and error.name == name and caller.f_lineno not in guarded:
                module = self.load_lone_file(name)
            elif lenient:
                module = Missing(str(error))
            else:
                raise
        if not lenient or not fromlist or "*" in fromlist:
            return module
        return types.SimpleNamespace(**{
            wanted: getattr(module, wanted, Missing(f"module {name!r} has no {wanted!r}")) for wanted in fromlist})

    def load_lone_file(self, name: str) -> types.ModuleType:
        spec = importlib.util.spec_from_file_location(name, os.path.abspath(self.lone_file))
        assert spec and spec.loader
        module = importlib.util.module_from_spec(spec)
        sys.modules[name] = module
        try:
            spec.loader.exec_module(module)
        except BaseException:
            del sys.modules[name]
            raise
        self.lone_file = ""
        return module


def guarded_lines(file: str) -> set[int]:
    """The lines at which a file is ready to carry on after a failed import."""
    with open(file, "rb") as source:
        tree = ast.parse(source.read(), file)
    return {
        line
        for node in ast.walk(tree)
        if isinstance(node, ast.Try) and not any(isinstance(inner, ast.Raise) for inner in ast.walk(node))
        for line in range(node.lineno, node.body[-1].lineno + 1)
    }


class UnittestResult(unittest.TestResult):
    def __init__(self, reporter: Reporter, prefix: str) -> None:
        super().__init__()
        self.reporter, self.prefix = reporter, prefix

    def name(self, case: Any) -> str:
        return f"{self.prefix}::{case._testMethodName}"

    def affected(self) -> list[str]:
        """What fails between tests is the set-up of a class or module."""
        return [Missing.running] if Missing.running else self.reporter.under(self.prefix)

    def startTest(self, test: Any) -> None:
        self.reporter.begin(self.name(test))
        self.reporter.lacks(self.name(test), getattr(test, test._testMethodName))

    def stopTest(self, test: Any) -> None:
        self.reporter.finish(self.name(test))

    def addSuccess(self, test: Any) -> None:
        self.reporter.note(self.name(test), "passed")

    def addError(self, test: Any, err: Any) -> None:
        for name in self.affected():
            self.reporter.note_error(name, err[1])

    addFailure = addError

    def addSubTest(self, test: Any, subtest: Any, err: Any) -> None:
        if err:
            self.reporter.note_error(self.name(test), err[1], subtest._subDescription() + ": ")

    def addSkip(self, test: Any, reason: str) -> None:
        for name in self.affected():
            self.reporter.note(name, "skipped", reason)


def import_file(file: str) -> types.ModuleType:
    """As pytest does: by its name from the nearest folder that is not a package."""
    folder, name = os.path.split(os.path.abspath(file)[:-3])
    while os.path.exists(os.path.join(folder, "__init__.py")) and folder != HERE:
        folder, package = os.path.split(folder)
        name = package + "." + name
    sys.path.insert(0, folder)
    return importlib.import_module(name)


def run_unittest(reporter: Reporter, files: list[str]) -> None:
    for file in files:
        reporter.prepare(file)
        try:
            module = import_file(file)
        except BaseException as error:
            reporter.fail_all(file, error)
            continue
        for class_name in dict.fromkeys(test.split("::")[1] for test in reporter.under(file)):
            prefix = file + "::" + class_name
            reporter.prepare(prefix)
            try:
                methods = sorted(test.split("::")[-1] for test in reporter.under(prefix))
                unittest.TestSuite(map(getattr(module, class_name), methods)).run(UnittestResult(reporter, prefix))
            except BaseException as error:
                reporter.fail_all(prefix, error)
            for test in reporter.under(prefix):
                reporter.finish(test)


class PytestPlugin:
    def __init__(self, reporter: Reporter, own_files: list[str]) -> None:
        self.reporter = reporter
        self.own_files = [os.path.abspath(file) for file in own_files]

    @staticmethod
    def name(item: Any) -> str:
        return str(item.nodeid).split("[")[0]

    def pytest_collectstart(self, collector: Any) -> None:
        if self.reporter.under(collector.nodeid):
            self.reporter.prepare(collector.nodeid)

    def pytest_exception_interact(self, node: Any, call: Any) -> None:
        if call.when == "collect":
            self.reporter.fail_all(node.nodeid, call.excinfo.value.__cause__ or call.excinfo.value)

    def pytest_collection_finish(self, session: Any) -> None:
        session.items[:] = [item for item in session.items if self.name(item) in self.reporter.tests]
        self.last_cases = {self.name(item): item.nodeid for item in session.items}

    def pytest_runtest_logstart(self, nodeid: str) -> None:
        if Missing.running != nodeid.split("[")[0]:
            self.reporter.begin(nodeid.split("[")[0])

    def pytest_runtest_makereport(self, item: Any, call: Any) -> None:
        test = self.name(item)
        label = item.nodeid[len(test):] + ": " if item.nodeid != test else ""
        # A unittest.TestCase leaves its failures here.
        info = (getattr(item, "_excinfo", None) or [call.excinfo])[0]
        if info is None:
            if call.when == "call" and not self.reporter.lacks(test, item.obj):
                self.reporter.note(test, "passed")
        elif item.get_closest_marker("xfail") or self.is_teachers_skip(info, call.when):
            self.reporter.note(test, "skipped", str(info.value))
        elif info.typename in SKIPS:
            self.reporter.note(test, "failed", f"{label}was skipped, which earns nothing: {info.value}")
        elif not self.reporter.lacks(test, item.obj):
            self.reporter.note_error(test, info.value, label)

    def is_teachers_skip(self, info: Any, phase: str) -> bool:
        """A submission cannot get out of a case by skipping it."""
        files = [frame.filename for frame in traceback.extract_tb(info.tb) if is_own(frame.filename)]
        return info.typename in SKIPS and (files[-1] in self.own_files if files else phase == "setup")

    def pytest_report_teststatus(self, report: Any) -> tuple[str, str, str]:
        """Keeps pytest's dots out of the tests' output."""
        return report.outcome, "", ""

    def pytest_runtest_logfinish(self, nodeid: str) -> None:
        if self.last_cases[nodeid.split("[")[0]] == nodeid:
            self.reporter.finish(nodeid.split("[")[0])


def main() -> None:
    framework, lone_file, count, *paths = sys.argv[1:]
    own_files, folders = paths[:int(count)], paths[int(count):]
    del sys.argv[1:]
    key, *lines = sys.stdin.read().splitlines()
    reporter = Missing.reporter = Reporter(key, [line.split("\t")[1] for line in lines])
    files = list(dict.fromkeys(test.split("::")[0] for test in reporter.tests))
    try:
        # The framework is loaded before the submission could stand in for it.
        runner = importlib.import_module(framework)
        Importer(own_files, lone_file)
    except (ImportError, SyntaxError) as error:
        reporter.emit("fault", encoded(f"{error}" if isinstance(error, SyntaxError) else (
            f"pytest is not installed. To fix it, run {sys.executable} -m pip install pytest"
            " (for the Python of Debian and Ubuntu, apt install python3-pytest)")))
        return
    sys.path[:1] = [HERE, *(os.path.join(HERE, folder) for folder in folders)]
    if framework == "unittest":
        run_unittest(reporter, files)
    else:
        options = ["-c", os.devnull, "--rootdir", HERE, "--confcutdir", HERE, "--continue-on-collection-errors"]
        quiet = ["--capture=no", "-qq", "--tb=no", "-p", "no:cacheprovider", "-p", "no:faulthandler"]
        reporter.prepare("")
        runner.main(options + quiet + [os.path.join(HERE, file) for file in files], [PytestPlugin(reporter, own_files)])


main()
# A thread that a test left behind must not keep the process alive.
os._exit(0)
