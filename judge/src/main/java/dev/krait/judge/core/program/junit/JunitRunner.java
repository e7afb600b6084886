package dev.krait.judge.core.program.junit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestDescriptor;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.ClassSource;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.vintage.engine.VintageTestEngine;

/** Runs JUnit tests, class by class. {@code core.evaluate.UnitTestProcess} describes what it reads and prints. */
public final class JunitRunner implements TestExecutionListener {
    private final Reporter reporter;
    private final String className;
    private final List<String> tests;

    /** How many of each test's nodes in the plan have yet to finish. JUnit 4 has one for each set of parameters. */
    private final Map<String, Integer> unfinished = new HashMap<>();

    private final Map<String, TestIdentifier> nodes = new HashMap<>();
    private final Set<String> planned = new HashSet<>();

    private JunitRunner(Reporter reporter, String className, List<String> tests) {
        this.reporter = reporter;
        this.className = className;
        this.tests = tests;
    }

    public static void main(String[] arguments) throws IOException {
        BufferedReader request = new BufferedReader(new InputStreamReader(System.in, UTF_8));
        String key = request.readLine();
        List<String> names = new ArrayList<>();
        Map<String, List<String>> byClass = new LinkedHashMap<>();
        for (String line = request.readLine(); line != null; line = request.readLine()) {
            String[] fields = line.split("\t", 2);
            names.add(fields[0]);
            byClass.computeIfAbsent(fields[1], unused -> new ArrayList<>()).add(fields[0]);
        }
        Reporter reporter = new Reporter(key, names);
        // Nothing on the class path may register a listener or an engine.
        Launcher launcher = LauncherFactory.create(LauncherConfig.builder()
                .enableTestEngineAutoRegistration(false)
                .enableLauncherSessionListenerAutoRegistration(false)
                .enableLauncherDiscoveryListenerAutoRegistration(false)
                .enablePostDiscoveryFilterAutoRegistration(false)
                .enableTestExecutionListenerAutoRegistration(false)
                .addTestEngines(new JupiterTestEngine(), new VintageTestEngine())
                .build());
        byClass.forEach((className, tests) -> new JunitRunner(reporter, className, tests).run(launcher));
        // A thread that a test left behind must not keep the process alive.
        Runtime.getRuntime().halt(0);
    }

    private void run(Launcher launcher) {
        reporter.prepare(tests);
        try {
            PostDiscoveryFilter wanted = node -> FilterResult.includedIf(isWanted(node));
            launcher.execute(
                    LauncherDiscoveryRequestBuilder.request()
                            .selectors(DiscoverySelectors.selectClass(className))
                            .filters(wanted)
                            .enableImplicitConfigurationParameters(false)
                            .build(),
                    this);
        } catch (RuntimeException | LinkageError e) {
            tests.forEach(test -> reporter.notRun(test, e));
        }
        tests.forEach(reporter::finish);
    }

    /** JUnit 4 reports a class that it cannot run as a test of this name. */
    private boolean isWanted(TestDescriptor node) {
        List<TestIdentifier> path = new ArrayList<>();
        for (TestDescriptor at = node; at != null; at = at.getParent().orElse(null)) {
            path.add(0, TestIdentifier.from(at));
        }
        String name = nameOf(path);
        return tests.contains(name) || name.endsWith(".initializationError");
    }

    /** The name of the test that a node is part of, or else of the class. */
    private String nameOf(List<TestIdentifier> path) {
        String name = "";
        for (TestIdentifier node : path) {
            Object source = node.getSource().orElse(null);
            if (source instanceof MethodSource method) {
                return name + "." + method.getMethodName();
            }
            if (source instanceof ClassSource type) {
                String own = type.getClassName().replace('$', '.');
                name = name.isEmpty() || name.equals(own) ? own : name + own.substring(own.lastIndexOf('.'));
            }
        }
        return name;
    }

    private String nameOf(TestIdentifier node) {
        List<TestIdentifier> path = new ArrayList<>();
        for (TestIdentifier at = node;
                at != null;
                at = nodes.get(at.getParentId().orElse(""))) {
            path.add(0, at);
        }
        return nameOf(path).replaceFirst("\\.initializationError$", "");
    }

    private List<String> testsUnder(String name) {
        return tests.stream()
                .filter(test -> name.isEmpty() || test.equals(name) || test.startsWith(name + "."))
                .toList();
    }

    @Override
    public void testPlanExecutionStarted(TestPlan plan) {
        for (TestIdentifier root : plan.getRoots()) {
            plan.getDescendants(root).forEach(this::dynamicTestRegistered);
        }
        for (TestIdentifier node : nodes.values()) {
            planned.add(node.getUniqueId());
            unfinished.merge(nameOf(node), 1, Integer::sum);
        }
    }

    @Override
    public void dynamicTestRegistered(TestIdentifier node) {
        nodes.put(node.getUniqueId(), node);
    }

    @Override
    public void executionStarted(TestIdentifier node) {
        String name = nameOf(node);
        if (!tests.contains(name)) {
            reporter.prepare(testsUnder(name));
        } else if (!isCase(node)) {
            reporter.begin(name);
        }
    }

    /** Whether it is one invocation of a parameterised, repeated or dynamic test. */
    private boolean isCase(TestIdentifier node) {
        TestIdentifier parent = nodes.get(node.getParentId().orElse(""));
        return parent != null && nameOf(parent).equals(nameOf(node));
    }

    @Override
    public void executionSkipped(TestIdentifier node, String reason) {
        testsUnder(nameOf(node)).forEach(test -> reporter.skipped(test, reason));
    }

    @Override
    public void executionFinished(TestIdentifier node, TestExecutionResult result) {
        String name = nameOf(node);
        String label = isCase(node) || node.getDisplayName().endsWith("]") ? node.getDisplayName() + ": " : "";
        if (result.getThrowable().isPresent()) {
            Throwable thrown = result.getThrowable().get();
            boolean assumed = result.getStatus() == TestExecutionResult.Status.ABORTED && isAssumption(thrown);
            for (String test : testsUnder(name)) {
                if (assumed) {
                    reporter.skipped(test, String.valueOf(thrown.getMessage()));
                } else {
                    reporter.failed(test, label, thrown);
                }
            }
        } else if (node.isTest() && tests.contains(name)) {
            reporter.passed(name);
        }
        if (tests.contains(name)
                && planned.contains(node.getUniqueId())
                && unfinished.merge(name, -1, Integer::sum) == 0) {
            reporter.finish(name);
        }
    }

    /** A submission cannot get out of a case by throwing what a failed assumption throws. */
    private boolean isAssumption(Throwable thrown) {
        return Reporter.ownFrames(thrown)
                .findFirst()
                .filter(frame -> (frame.getClassName() + "$").startsWith(className.replaceFirst("\\$.*", "") + "$"))
                .isPresent();
    }
}
