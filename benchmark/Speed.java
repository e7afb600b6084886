import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.DoubleSupplier;
import java.util.stream.IntStream;

/** Runs Krait and a baseline in turn, and prints the median of their ratios. benchmark/run starts it. */
public final class Speed {
    private static final String GRADE = "exec \"$KRAIT\" grade --json report.json ";
    private static final String CHECK = "exec \"$KRAIT\" check --json report.json ";
    private static final String NATIVE_PROGRAMS = "generate.cpp --reference reference.cpp";
    private static final String CLASS_LOOP = "ls class/*/* | xargs -P2 -n1 sh loop.sh sorting";

    private final Bench bench;

    private Speed(Bench bench) {
        this.bench = bench;
    }

    public static void main(String[] arguments) {
        Speed speed = new Speed(new Bench(Path.of(arguments[0])));
        Map<String, Runnable> rows = new LinkedHashMap<>();
        rows.put("test", speed::oneMoreTest);
        rows.put("python", speed::pythonSolution);
        rows.put("class", speed::wholeClass);
        rows.put("junit", speed::junitClass);
        rows.put("edit", speed::editedSolution);
        rows.put("stress", speed::stress);
        rows.put("start", speed::startToVerdict);
        rows.put("watch", speed::saveToVerdict);
        rows.put("scale", speed::scale);
        rows.put("inputs", speed::largeInputs);
        rows.put("fairness", speed::fairness);
        rows.put("server", () -> Load.measure(speed.bench));
        rows.put("scoreboard", () -> Load.measureScoreboard(speed.bench));
        rows.put("growth", () -> Growth.measure(speed.bench));
        List<String> chosen = List.of(arguments).subList(1, arguments.length);
        if (!rows.keySet().containsAll(chosen)) {
            System.err.println("The rows are: " + String.join(" ", rows.keySet()));
            System.exit(2);
        }
        speed.bench.sortingTests("sorting");
        (chosen.isEmpty() ? rows.keySet() : chosen)
                .forEach(name -> rows.get(name).run());
    }

    /** Each side goes first in every other round. */
    private static void pair(String work, String unit, int rounds, DoubleSupplier subject, DoubleSupplier baseline) {
        double[] own = new double[rounds];
        double[] other = new double[rounds];
        double[] ratios = new double[rounds];
        for (int i = 0; i < rounds; i++) {
            other[i] = i % 2 == 0 ? baseline.getAsDouble() : 0;
            own[i] = subject.getAsDouble();
            other[i] = i % 2 == 0 ? other[i] : baseline.getAsDouble();
            ratios[i] = own[i] / other[i];
        }
        List.of(own, other, ratios).forEach(Arrays::sort);
        System.out.printf(
                Locale.ROOT,
                "%-46s %6.2fx (%.2f to %.2f)   %.2f against %.2f %s%n",
                work,
                ratios[rounds / 2],
                ratios[0],
                ratios[rounds - 1],
                own[rounds / 2],
                other[rounds / 2],
                unit);
    }

    private double accepted(String script, int submissions, int tests) {
        double seconds = bench.seconds(script);
        bench.requireAccepted(submissions, tests);
        return seconds;
    }

    /** The difference in seconds over 1,000 tests is the time of one in milliseconds. */
    private void oneMoreTest() {
        bench.doublingTests("few", 100);
        bench.doublingTests("many", 1100);
        bench.seconds("gcc -O2 -o spawn spawn.c; gcc -O2 -static -o twice twice.c; " + CHECK + "few twice.c");
        DoubleSupplier bare = () -> spawning("./twice");
        for (String mode : List.of("namespaces", "landlock")) {
            String options = " twice.c --jobs 1 --isolation " + mode;
            if (works("\"$KRAIT\" check few" + options)) {
                pair(
                        "One more test, " + mode,
                        "ms",
                        9,
                        () -> accepted(CHECK + "many" + options, 1, 1100) - accepted(CHECK + "few" + options, 1, 100),
                        bare);
            }
        }
        String bubblewrap = "bwrap --unshare-all --ro-bind / / ./twice";
        if (works(bubblewrap + " </dev/null")) {
            pair("One more run, bwrap --unshare-all", "ms", 3, () -> spawning(bubblewrap), bare);
        }
    }

    private double spawning(String command) {
        return bench.seconds("./spawn 1100 " + command) - bench.seconds("./spawn 100 " + command);
    }

    private boolean works(String script) {
        try {
            bench.seconds(script);
            return true;
        } catch (IllegalStateException e) {
            System.out.println("Left out, as " + e.getMessage().strip());
            return false;
        }
    }

    /** online-judge-tools is measured too, if its command is installed. */
    private void pythonSolution() {
        bench.doublingTests("small", 100);
        bench.write("twice.py", "print(2 * int(input()))\n");
        bench.seconds(CHECK + "small twice.py");
        DoubleSupplier loop =
                () -> bench.seconds("ls small/*.in | xargs -P2 -n1 sh -c 'python3 twice.py <$0 | cmp - ${0%.in}.ans'");
        pair("100 small tests in Python", "s", 9, () -> accepted(CHECK + "small twice.py", 1, 100), loop);
        if (works("mkdir -p oj; cp small/* oj; cd oj; for f in *.ans; do mv $f ${f%.ans}.out; done; oj --version")) {
            pair(
                    "The same with oj test -j 2",
                    "s",
                    5,
                    () -> bench.seconds("oj test -j 2 -d oj -c 'python3 twice.py'"),
                    loop);
        }
    }

    private double gradeNewClass() {
        bench.newClass("class", 12);
        return accepted(GRADE + "sorting class", 12, 50);
    }

    private void wholeClass() {
        bench.newClass("class", 12);
        DoubleSupplier loop = () -> bench.seconds(CLASS_LOOP);
        pair(
                "A class, empty cache",
                "s",
                3,
                () -> {
                    bench.seconds("rm -rf cache");
                    return gradeNewClass();
                },
                loop);
        pair("A class of new submissions", "s", 3, this::gradeNewClass, loop);
    }

    /** The baseline's console launcher is of the JUnit that Krait has. */
    private void junitClass() {
        bench.seconds(
                "mvn -q org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy -DoutputDirectory=. -Dmdep.stripVersion"
                        + " -Dartifact=org.junit.platform:junit-platform-console-standalone:1.14.5");
        bench.junitTests("junit", 20);
        Runnable newClass =
                () -> IntStream.range(0, 30).forEach(i -> bench.edited("Fraction.java", "fractions/student" + i));
        newClass.run();
        pair(
                "30 submissions on 20 JUnit tests",
                "s",
                3,
                () -> {
                    newClass.run();
                    return accepted(GRADE + "junit fractions", 30, 20);
                },
                () -> bench.seconds("ls -d fractions/* | xargs -P2 -n1 sh junit.sh junit"));
    }

    /** Each side gets a source that no cache has seen. The watched one is saved by renaming, as many editors do. */
    private void saveToVerdict() {
        bench.seconds("mkdir samples; cp sorting/[123].* samples; cp sort.py watched.py");
        Process watch = bench.start(CHECK + "samples watched.py --watch", "watch.log");
        try {
            bench.secondsToCheck(watch, "watch.log", () -> {});
            DoubleSupplier warm = () -> {
                bench.edited("sort.py", "saved");
                double seconds =
                        bench.secondsToCheck(watch, "watch.log", () -> bench.rename("saved/sort.py", "watched.py"));
                bench.requireAccepted(1, 3);
                return 1000 * seconds;
            };
            DoubleSupplier cold = () -> {
                bench.edited("sort.py", "saved");
                return 1000 * accepted(CHECK + "samples saved/sort.py", 1, 3);
            };
            pair("From a save to the verdict, check --watch", "ms", 15, warm, cold);
        } finally {
            watch.destroy();
        }
    }

    /** The first check leaves the standard header to be compiled behind it, which is over before the next edit. */
    private void editedSolution() {
        DoubleSupplier check = () -> {
            bench.edited("sort.cpp", "edited");
            return accepted(CHECK + "sorting edited/sort.cpp", 1, 50);
        };
        DoubleSupplier loop = () -> bench.seconds("sh loop.sh sorting sort.cpp");
        pair(
                "One C++ solution, empty cache",
                "s",
                3,
                () -> {
                    bench.seconds("rm -rf cache");
                    double seconds = check.getAsDouble();
                    bench.seconds("for _ in $(seq 600); do ls cache/*/header-* && break; sleep 0.1; done; sleep 1");
                    return seconds;
                },
                loop);
        pair("One edited C++ solution", "s", 5, check, loop);
    }

    /** Krait's rate is over the whole command, start-up included. Both sides have their programs built. */
    private void stress() {
        bench.seconds(
                "javac Generate.java Sort.java; for name in generate sort; do g++ -std=gnu++20 -O2 -o $name $name.cpp; done");
        bench.write("reference.cpp", bench.read("sort.cpp").replace("sort(", "stable_sort("));
        bench.seconds("g++ -std=gnu++20 -O2 -o reference reference.cpp");
        stress(
                "Stress, Java generator and reference",
                "Generate.java --reference Sort.java",
                "java Generate",
                "java Sort",
                25);
        stress("Stress, all C++", NATIVE_PROGRAMS, "./generate", "./reference", 500);
        for (String solution : List.of("sort.py", "Sort.java")) {
            bench.seconds(stressCommand(solution, NATIVE_PROGRAMS) + " --cases 1");
            pair(
                    "Stress of " + solution + ", against sort.cpp",
                    "cases a second",
                    3,
                    () -> casesASecond(stressCommand(solution, NATIVE_PROGRAMS)),
                    () -> casesASecond(stressCommand("sort.cpp", NATIVE_PROGRAMS)));
        }
    }

    private void stress(String work, String programs, String generator, String reference, int cases) {
        String command = stressCommand("sort.cpp", programs);
        String loop = "for seed in $(seq %d); do %s $seed >in; %s <in >ans; ./sort <in >out; diff -q out ans; done"
                .formatted(cases, generator, reference);
        bench.seconds(command + " --cases 1");
        pair(work, "cases a second", 3, () -> casesASecond(command), () -> cases / bench.seconds(loop));
    }

    private static String stressCommand(String solution, String programs) {
        return "\"$KRAIT\" stress " + solution + " --json report.json --generator " + programs;
    }

    private double casesASecond(String command) {
        double seconds = bench.seconds(command);
        return Long.parseLong(bench.reported("cases").get(0)) / seconds;
    }

    private void startToVerdict() {
        bench.seconds("javac Hello.java; mkdir -p one; cp sorting/1.* one");
        for (String solution : List.of("sort.cpp", "Sort.java", "sort.py")) {
            bench.seconds("\"$KRAIT\" grade one " + solution
                    + "; for _ in $(seq 600); do ls cache/*/header-* && break; sleep 0.1; done");
            pair(
                    "Start to verdict, " + solution,
                    "ms",
                    15,
                    () -> 1000 * accepted(CHECK + "one " + solution, 1, 1),
                    () -> 1000 * bench.seconds("java Hello"));
        }
    }

    private void scale() {
        gradeNewClass();
        pair("Ten times the submissions (120)", "s", 1, () -> watchClass(120), () -> watchClass(12));
        for (int tests : List.of(1, 10)) {
            for (int i = 0; i < tests; i++) {
                bench.write("data" + tests + "/" + i + ".ans", "100000000\n");
                bench.seconds("yes " + i + "23456789 | head -c 100000000 >data" + tests + "/" + i + ".in");
            }
        }
        watched(GRADE + "data1 count.c", 1, 1);
        pair(
                "Ten times the test data (1 GB)",
                "s",
                3,
                () -> watched(GRADE + "data10 count.c", 1, 10),
                () -> watched(GRADE + "data1 count.c", 1, 1));
        bench.seconds("rm -r data1 data10");
        System.out.println("Krait's own memory in these, at most " + bench.peakMib() + " MiB");
    }

    /** A figure is the CPU time of a whole command, less that of the same command on an empty array. */
    private void largeInputs() {
        for (int millions : List.of(0, 1, 10)) {
            for (String folder : List.of("made" + millions, "given" + millions)) {
                bench.write(
                        folder + "/krait.yaml",
                        "solution: ../count.c\ninput: \"N\\nA[N]\"\nconstraints: [N == %d * 10^6, -10^9 <= A_i <= 10^9]\n"
                                .formatted(millions));
            }
            bench.seconds(
                    "\"$KRAIT\" generate made%1$d --random 1 --out given%1$d/data/sample; mkdir given%1$d/data/secret; cp sorting/1.in given%1$d/data/secret"
                            .formatted(millions));
        }
        String generate = "rm -rf out; \"$KRAIT\" generate made%d --random 1 --seed 5 --out out";
        String validate = "\"$KRAIT\" check given%d count.c";
        pair(
                "Generate 10^7 numbers, against 10^6",
                "s of CPU",
                5,
                () -> cpuSeconds(generate.formatted(10)) - cpuSeconds(generate.formatted(0)),
                () -> cpuSeconds(generate.formatted(1)) - cpuSeconds(generate.formatted(0)));
        pair(
                "Validate 10^7 numbers, against 10^6",
                "s of CPU",
                5,
                () -> cpuSeconds(validate.formatted(10)) - cpuSeconds(validate.formatted(0)),
                () -> cpuSeconds(validate.formatted(1)) - cpuSeconds(validate.formatted(0)));
    }

    private double cpuSeconds(String script) {
        bench.seconds("TIMEFORMAT='%U %S'; { time { " + script + "; } >/dev/null 2>&1; } 2>cpu");
        return Arrays.stream(bench.read("cpu").strip().split(" "))
                .mapToDouble(Double::parseDouble)
                .sum();
    }

    private double watchClass(int size) {
        bench.newClass("class" + size, size);
        return watched(GRADE + "sorting class" + size, size, 50);
    }

    private double watched(String script, int submissions, int tests) {
        double seconds = bench.watchedSeconds(script);
        bench.requireAccepted(submissions, tests);
        return seconds;
    }

    /** The limit is twice what the program needs alone. Then it is judged on every core, with a busy loop on each too. */
    private void fairness() {
        for (int i = 0; i < 200; i++) {
            for (String tests : i < 9 ? List.of("alone", "crowd") : List.of("crowd")) {
                bench.write(tests + "/" + i + ".in", "100\n");
                bench.write(tests + "/" + i + ".ans", "done\n");
            }
        }
        accepted(CHECK + "alone work.c --jobs 1", 1, 9);
        double need = cpuMillis()[4];
        bench.seconds("""
                trap 'kill $(jobs -p)' EXIT
                for _ in $(seq "$(nproc)"); do timeout 600 sh -c 'while :; do :; done' & done
                "$KRAIT" grade crowd work.c --json report.json --all-tests --time-limit %s""".formatted(2 * need / 1000));
        double[] times = cpuMillis();
        System.out.printf(
                Locale.ROOT,
                "Half the limit on a busy host: %d of %d runs not accepted; %.0f ms alone, then %.0f to %.0f, median %.0f%n",
                bench.reported("verdict").stream()
                        .skip(1)
                        .filter(verdict -> !verdict.equals("AC"))
                        .count(),
                times.length,
                need,
                times[0],
                times[times.length - 1],
                times[times.length / 2]);
    }

    private double[] cpuMillis() {
        return bench.reported("cpu_ms").stream()
                .mapToDouble(Double::parseDouble)
                .sorted()
                .toArray();
    }
}
