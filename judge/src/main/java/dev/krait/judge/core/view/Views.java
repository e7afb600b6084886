package dev.krait.judge.core.view;

import dev.krait.judge.core.base.Quantities;
import dev.krait.judge.core.compare.Difference;
import dev.krait.judge.core.evaluate.Evidence;
import dev.krait.judge.core.evaluate.TestResult;
import dev.krait.judge.core.explain.Explanation;
import dev.krait.judge.core.explain.Listing;
import dev.krait.judge.core.explain.Picture;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.core.grade.Result;
import dev.krait.judge.core.problem.Form;
import dev.krait.judge.core.problem.Problem;
import dev.krait.judge.core.problem.Verdict;
import java.util.ArrayList;
import java.util.Base64;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks from results what one page shows. It leaves out the tests and messages that its audience may not see. */
public final class Views {
    private static final long MOST_PICTURE_BYTES = 32 * Quantities.MIB;
    private static final int MOST_SOURCE_CHARACTERS = 100_000;
    private static final int MOST_SOURCE_FILES = 50;
    private static final int LONGEST_NOTE = 100;

    private final Audience audience;
    private final BiFunction<Problem, TestResult, List<Picture>> pictures;
    private final UnaryOperator<String> paths;
    private long roomForPictures = MOST_PICTURE_BYTES;

    public Views(
            Audience audience, BiFunction<Problem, TestResult, List<Picture>> pictures, UnaryOperator<String> paths) {
        this.audience = audience;
        this.pictures = pictures;
        this.paths = paths;
    }

    public ResultView of(Result result) {
        List<ResultView.Failure> failures = new ArrayList<>();
        audience.failures(result).forEach(test -> failures.add(failure(result, test, failures.isEmpty())));
        Optional<Explanation> explanation = result.verdict() == Verdict.CE
                ? Explanation.of(result)
                : failures.stream().findFirst().flatMap(ResultView.Failure::explanation);
        Problem problem = result.problem();
        Stream<String> facts = Stream.of(
                        result.language(),
                        Optional.of("late").filter(word -> result.submission().late()),
                        Words.chosenProgram(result.submission().source()),
                        result.form().filter(Form.CLASS::equals).map(Form::toString),
                        Optional.of(result.submission().source().place().toString())
                                .filter(place -> audience == Audience.JUDGES))
                .flatMap(Optional::stream);
        return new ResultView(
                result.verdict(),
                Words.score(result.score(), problem.scoring().maxScore()),
                facts.map(fact -> Excerpts.line(paths.apply(fact)))
                        .filter(fact -> !fact.isEmpty())
                        .toList(),
                result.groups().size() > 1
                                && (audience == Audience.JUDGES
                                        || problem.rules().unitTests().isEmpty())
                        ? result.groups()
                        : Map.of(),
                notice(
                        result.verdict(),
                        explanation.map(Explanation::text),
                        failures.isEmpty() && result.failure().isPresent()),
                result.failure().isEmpty() && audience.maySeeLog(result.verdict()) ? shown(result.message()) : "",
                failures,
                result.timeLimit(),
                problem.limits().memory(),
                IntStream.range(0, result.tests().size())
                        .mapToObj(i -> test(problem, result.tests().get(i), i + 1))
                        .toList(),
                problem.judgedTests().size() - result.tests().size(),
                sources(Listing.of(result.submission().source()), explanation.flatMap(Explanation::place)),
                filesLeftOut(result.submission().source().files().size()));
    }

    /** The sentence under the verdict, or an empty text. */
    public static String notice(Verdict verdict, Optional<String> buildExplanation, boolean failedOnlyOnHidden) {
        return switch (verdict) {
            case CE -> buildExplanation.orElse("");
            case JE -> "The judge failed here. That is no fault of this submission, and its score may be too low.";
            default -> failedOnlyOnHidden ? "It failed only on hidden tests, whose details are not shown." : "";
        };
    }

    public static int filesLeftOut(int files) {
        return Math.max(0, files - MOST_SOURCE_FILES);
    }

    private ResultView.Test test(Problem problem, TestResult test, int number) {
        if (!audience.maySee(test)) {
            return problem.isUnitTest(test.test())
                    ? ResultView.Test.hiddenUnitTest(number, test.test().name(), test.verdict())
                    : ResultView.Test.hidden(number, test.verdict());
        }
        String note = shown(
                        audience == Audience.JUDGES
                                ? test.message()
                                : test.evidence().teamMessage())
                .lines()
                .findFirst()
                .orElse("");
        return new ResultView.Test(
                Excerpts.line(test.test().name()),
                test.verdict(),
                Optional.of(test.usage()),
                Words.start(note, LONGEST_NOTE));
    }

    private ResultView.Failure failure(Result result, TestResult test, boolean withPicture) {
        Evidence evidence = test.evidence();
        boolean judges = audience == Audience.JUDGES;
        boolean comparable = result.problem().comparesByDefault();
        Optional<Difference> difference = evidence.difference();
        // A contestant has one page, and needs enough of a test to run it.
        int room = judges ? 1000 : 20_000;
        Map<String, String> texts = new LinkedHashMap<>();
        texts.put("Hint", Excerpts.lines(test.test().settings().display().hint()));
        texts.put(
                "Message to the contestant",
                judges && !evidence.teamMessage().equals(test.message()) ? shown(evidence.teamMessage()) : "");
        texts.putAll(TestData.argumentsAndFiles(test.test(), room));
        texts.put("Transcript (< from the judge, > from the program)", shown(evidence.transcript()));
        if (result.problem().isUnitTest(test.test())) {
            texts.put("Output", TestData.start(evidence.output(), room));
        } else if (judges || result.problem().type().showsTestFiles()) {
            // In an interactive or multi-pass problem, the input and answer are the validator's secrets.
            texts.put("Input", TestData.start(test.test().input(), room));
            if (difference.isEmpty() || !judges) {
                texts.put(
                        comparable ? "Expected output" : "The judges' answer",
                        TestData.start(test.test().answer(), room));
                texts.put("Output", TestData.start(evidence.output(), room));
            }
        }
        texts.put(
                result.problem().isUnitTest(test.test()) ? "Stack trace" : "Standard error", shown(evidence.errors()));
        texts.values().removeIf(String::isEmpty);
        List<Picture> drawn = withPicture ? pictures.apply(result.problem(), test) : List.of();
        Optional<Picture> picture = judges ? Picture.forJudges(drawn) : Picture.forTeam(drawn);
        Optional<Picture> fitting =
                picture.filter(one -> one.content().size() <= Math.min(roomForPictures, MOST_PICTURE_BYTES / 8));
        roomForPictures -= fitting.map(one -> one.content().size()).orElse(0L);
        if (!fitting.equals(picture)) {
            texts.put("Picture", "Left out to keep this page small. krait check saves it.");
        }
        return new ResultView.Failure(
                Excerpts.line(test.test().name()),
                test.verdict(),
                shown(judges ? test.message() : evidence.teamMessage()),
                Explanation.of(result.submission(), test),
                difference,
                fitting.map(one -> "data:" + one.mediaType() + ";base64,"
                        + Base64.getEncoder().encodeToString(one.content().bytes())),
                texts);
    }

    /** As much of a submission's files as a page shows, with the line at which the program stopped marked. */
    public static List<ResultView.File> sources(Stream<Listing> listings, Optional<Explanation.Place> place) {
        List<ResultView.File> files = new ArrayList<>();
        int room = MOST_SOURCE_CHARACTERS;
        for (Listing listing : listings.limit(MOST_SOURCE_FILES).toList()) {
            List<String> lines = new ArrayList<>();
            for (Iterator<String> all = listing.lines().iterator(); all.hasNext() && room > 0; ) {
                String line = Words.start(all.next(), room);
                lines.add(line);
                room -= line.length() + "<span></span>".length();
            }
            int marked = place.filter(known -> known.file().equals(listing.name()))
                    .map(Explanation.Place::line)
                    .orElse(0);
            files.add(new ResultView.File(
                    Excerpts.line(listing.name()), lines, listing.lines().size() - lines.size(), marked));
        }
        return files;
    }

    private String shown(String text) {
        return Excerpts.lines(paths.apply(text));
    }
}
