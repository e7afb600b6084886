package dev.krait.judge.tools.report;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.TestCase;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.core.sandbox.Isolation;
import dev.krait.judge.core.view.TestData;
import dev.krait.judge.core.view.Words;
import dev.krait.judge.tools.grading.Grading;
import java.io.IOException;
import java.io.Writer;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** A grading as JUnit XML: a suite for each submission, and in it a case for each test that was run. */
public final class JunitReport {
    private static final int MOST_FILE_BYTES = 200;

    private final XMLStreamWriter xml;
    private final UnaryOperator<String> paths;

    /** The element is "failure", "error" or "skipped"; for a case that passed it is empty. */
    private record Case(
            String name, Duration time, String element, Verdict verdict, String message, Optional<TestCase> test) {}

    private JunitReport(XMLStreamWriter xml, UnaryOperator<String> paths) {
        this.xml = xml;
        this.paths = paths;
    }

    /** The operator rewrites paths as the user knows them. */
    public static void write(Grading grading, UnaryOperator<String> paths, Writer output) throws IOException {
        try {
            new JunitReport(XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(output), paths).all(grading);
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
    }

    private void all(Grading grading) throws XMLStreamException {
        xml.writeStartDocument("UTF-8", "1.0");
        open(0, "testsuites", "name", "krait");
        counts(grading.results().stream()
                .flatMap(result -> cases(result).stream())
                .toList());
        Map<String, Integer> taken = new HashMap<>();
        for (Result result : grading.results()) {
            String name = result.submission().contestant().label() + "."
                    + result.problem().name();
            // CI systems merge cases of one name.
            int count = taken.merge(name, 1, Integer::sum);
            suite(count == 1 ? name : name + " #" + count, result, grading.isolation());
        }
        close(0);
        xml.writeCharacters("\n");
        xml.flush();
    }

    private void suite(String name, Result result, Isolation isolation) throws XMLStreamException {
        List<Case> cases = cases(result);
        open(1, "testsuite", "name", name);
        counts(cases);
        open(2, "properties");
        property("source", result.submission().source().place().toString());
        property("verdict", result.verdict().name());
        property("score", Words.points(result.score()));
        property("isolation", isolation.toString());
        close(2);
        Optional<String> deciding =
                result.failure().map(failure -> failure.test().name());
        for (Case one : cases) {
            open(2, "testcase", "classname", name, "name", one.name(), "time", seconds(one.time()));
            if (!one.element().isEmpty()) {
                open(
                        3,
                        one.element(),
                        "message",
                        one.verdict() + ": " + one.message().lines().findFirst().orElse(""));
                if (!one.element().equals("skipped")) {
                    xml.writeAttribute("type", one.verdict().name());
                    boolean decides = deciding.map(one.name()::equals).orElse(true);
                    Optional<Explanation> why = decides ? Explanation.of(result) : Optional.empty();
                    xml.writeCharacters(legal(Excerpts.lines(paths.apply(details(one, why)))));
                }
                xml.writeEndElement();
            }
            xml.writeEndElement();
        }
        close(1);
    }

    private static String details(Case failed, Optional<Explanation> why) {
        StringBuilder text = new StringBuilder(failed.message());
        why.ifPresent(known -> text.append('\n').append(known.text()));
        failed.test()
                .ifPresent(test -> TestData.argumentsAndFiles(test, MOST_FILE_BYTES)
                        .forEach((heading, data) ->
                                text.append('\n').append(heading).append(":\n").append(Screen.indent(data))));
        return text.toString();
    }

    /** The suite fails if and only if the verdict is not AC, whatever a legacy grader has made of the tests. */
    private static List<Case> cases(Result result) {
        boolean accepted = result.verdict() == Verdict.AC;
        List<Case> cases = new ArrayList<>();
        for (TestResult test : result.tests()) {
            String element = test.passed() ? "" : accepted ? "skipped" : element(test.verdict());
            cases.add(new Case(
                    test.test().name(),
                    test.usage().cpu(),
                    element,
                    test.verdict(),
                    test.message(),
                    Optional.of(test.test())));
        }
        if (!accepted && result.tests().stream().allMatch(TestResult::passed)) {
            String name = cases.isEmpty() ? "build" : "verdict";
            cases.add(new Case(
                    name,
                    Duration.ZERO,
                    element(result.verdict()),
                    result.verdict(),
                    result.message(),
                    Optional.empty()));
        }
        return cases;
    }

    private static String element(Verdict verdict) {
        return verdict == Verdict.JE ? "error" : "failure";
    }

    private void counts(List<Case> cases) throws XMLStreamException {
        Map<String, Long> counts = cases.stream().collect(Collectors.groupingBy(Case::element, Collectors.counting()));
        xml.writeAttribute("tests", Integer.toString(cases.size()));
        xml.writeAttribute("failures", counts.getOrDefault("failure", 0L).toString());
        xml.writeAttribute("errors", counts.getOrDefault("error", 0L).toString());
        xml.writeAttribute("skipped", counts.getOrDefault("skipped", 0L).toString());
        xml.writeAttribute("time", seconds(cases.stream().map(Case::time).reduce(Duration.ZERO, Duration::plus)));
    }

    private static String seconds(Duration time) {
        return Quantities.number(Quantities.seconds(time), 3);
    }

    private void property(String name, String value) throws XMLStreamException {
        open(3, "property", "name", name, "value", value);
        xml.writeEndElement();
    }

    /** Attributes are names and values in turn. */
    private void open(int depth, String element, String... attributes) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeStartElement(element);
        for (int i = 0; i < attributes.length; i += 2) {
            xml.writeAttribute(attributes[i], legal(Excerpts.line(paths.apply(attributes[i + 1]))));
        }
    }

    private void close(int depth) throws XMLStreamException {
        xml.writeCharacters("\n" + "  ".repeat(depth));
        xml.writeEndElement();
    }

    /** XML forbids two characters beside those that an excerpt spells out. */
    private static String legal(String excerpt) {
        return excerpt.replace("\uFFFE", "\\ufffe").replace("\uFFFF", "\\uffff");
    }
}
