package dev.krait.judge.tools.intake;

import dev.krait.judge.core.files.Folders;
import dev.krait.judge.core.grade.Contestant;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * "Homework 1_ada_attempt_2025-03-01-09-30-00_Main.java" lies beside a receipt, which ends in "…-09-30-00.txt". That
 * begins "Name: Ada Lovelace (ada)", and gives each file's original name on the line above its present one. Its labels
 * are in the course's language.
 */
final class Blackboard extends CourseSystem {
    private static final Pattern NAMING =
            Pattern.compile("(?s)(?<owner>.+?_.+?)_attempt_(?<time>\\d{4}(?:-\\d\\d){5})(?:_(?<file>.+)|\\.txt)");
    private static final Pattern STUDENT = Pattern.compile("[^:\\uff1a]*[:\\uff1a](.*)\\(([^()]+)\\)\\s*");
    private static final int RECEIPT_BYTES = 1 << 20;

    Blackboard(SkipList skipped) {
        super(NAMING, skipped);
    }

    @Override
    List<Upload> uploads(List<Path> entries) {
        Map<String, List<Path>> byOwner = grouped(entries, entry -> field(entry, "owner"));
        Map<String, Contestant> known = new HashMap<>();
        Set<String> assignments = new TreeSet<>();
        byOwner.forEach((owner, own) -> student(own).ifPresent(student -> {
            known.put(owner, student);
            student.id()
                    .filter(id -> owner.endsWith("_" + id))
                    .ifPresent(id -> assignments.add(owner.substring(0, owner.length() - id.length())));
        }));
        if (assignments.isEmpty()) {
            byOwner.keySet().stream().reduce(Blackboard::sharedWords).ifPresent(assignments::add);
        }
        return byOwner.entrySet().stream()
                .map(owner -> withOriginalNames(
                        known.getOrDefault(owner.getKey(), byUsername(owner.getKey(), assignments)), owner.getValue()))
                .toList();
    }

    private boolean isReceipt(Path entry) {
        return field(entry, "file").isEmpty();
    }

    private Stream<List<String>> receipts(List<Path> entries) {
        return entries.stream()
                .filter(this::isReceipt)
                .map(receipt ->
                        Folders.beginning(receipt, RECEIPT_BYTES).lines().toList());
    }

    private Optional<Contestant> student(List<Path> entries) {
        return receipts(entries)
                .flatMap(lines -> lines.stream().limit(1))
                .map(STUDENT::matcher)
                .filter(Matcher::matches)
                .map(line -> new Contestant(
                        line.group(1).isBlank() ? line.group(2) : line.group(1).strip(), Optional.of(line.group(2))))
                .findFirst();
    }

    /** Both an assignment's name and a username may have underscores. What all the entries share is the assignment. */
    private static String sharedWords(String first, String second) {
        int differing = Arrays.mismatch(first.toCharArray(), second.toCharArray());
        return differing < 0 ? first : first.substring(0, first.lastIndexOf('_', differing - 1) + 1);
    }

    private static Contestant byUsername(String owner, Set<String> assignments) {
        String username = owner.substring(assignments.stream()
                .filter(assignment -> assignment.endsWith("_") && owner.startsWith(assignment))
                .mapToInt(String::length)
                .max()
                .orElse(owner.lastIndexOf('_') + 1));
        return new Contestant(username, Optional.of(username));
    }

    private Upload withOriginalNames(Contestant student, List<Path> entries) {
        List<Path> last = lastAttempt(entries, entry -> field(entry, "time"), entry -> field(entry, "time"));
        entries.stream()
                .filter(this::isReceipt)
                .forEach(receipt -> skipped.addRoutine(receipt, "Blackboard's receipt for an attempt"));
        List<String> receipt = receipts(last).findFirst().orElse(List.of());
        List<Upload.Part> parts = last.stream()
                .filter(entry -> !isReceipt(entry))
                .map(entry -> new Upload.Part(originalName(entry, receipt), entry))
                .toList();
        return new Upload(student, parts.isEmpty() ? last.get(0) : parts.get(0).path(), parts, false);
    }

    private String originalName(Path entry, List<String> receipt) {
        return IntStream.range(1, receipt.size())
                .filter(i -> receipt.get(i).stripTrailing().endsWith(": " + Folders.name(entry)))
                .mapToObj(i -> receipt.get(i - 1).split(": ", 2))
                .filter(line -> line.length == 2)
                .map(line -> line[1].strip().replaceFirst(".*[/\\\\\\x00]", ""))
                .filter(name -> !name.isEmpty()
                        && Folders.extension(name).equalsIgnoreCase(Folders.extension(field(entry, "file"))))
                .findFirst()
                .orElse(field(entry, "file"));
    }
}
