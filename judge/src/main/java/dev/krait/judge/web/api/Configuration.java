package dev.krait.judge.web.api;

import dev.krait.judge.contest.Account;
import dev.krait.judge.contest.Contest;
import dev.krait.judge.contest.Edition;
import dev.krait.judge.contest.Standings;
import dev.krait.judge.language.Language;
import dev.krait.judge.problem.Verdict;
import java.math.BigDecimal;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** What a contest is set up with, as its caller may see it. */
final class Configuration {
    private Configuration() {}

    /** The short name is for DOMjudge's client. */
    record ContestInfo(
            String id,
            String shortname,
            String name,
            String formalName,
            String startTime,
            String duration,
            Optional<String> scoreboardFreezeDuration,
            String scoreboardType,
            Optional<Long> penaltyTime) {
        static ContestInfo of(Contest contest) {
            boolean icpc = contest.style() == Contest.Style.ICPC;
            return new ContestInfo(
                    contest.id(),
                    contest.id(),
                    contest.name(),
                    contest.name(),
                    Wire.time(contest.start()),
                    Wire.span(contest.length()),
                    contest.freezesAt().map(time -> Wire.span(contest.freeze())),
                    icpc ? "pass-fail" : "score",
                    icpc ? Optional.of(Contest.PENALTY.toMinutes()) : Optional.empty());
        }
    }

    record JudgementType(String id, String name, boolean penalty, boolean solved) implements Element {}

    record LanguageInfo(String id, String name, boolean entryPointRequired, List<String> extensions)
            implements Element {}

    record ProblemInfo(
            String id,
            String label,
            String name,
            int ordinal,
            BigDecimal timeLimit,
            int testDataCount,
            Optional<BigDecimal> maxScore)
            implements Element {}

    record Team(String id, String label, String name, boolean hidden) implements Element {}

    record AccountInfo(String id, String username, String name, String type, String teamId) implements Element {
        static AccountInfo of(Account account) {
            return new AccountInfo(
                    idOf(account),
                    account.username(),
                    account.name(),
                    account.admin() ? "admin" : "team",
                    idOf(account));
        }
    }

    static String idOf(Account account) {
        return Long.toString(account.id());
    }

    static Stream<JudgementType> judgementTypes() {
        Set<Verdict> free = EnumSet.of(Verdict.AC, Verdict.CE, Verdict.JE);
        return Stream.of(Verdict.values())
                .map(verdict -> new JudgementType(
                        verdict.name(), verdict.words(), !free.contains(verdict), verdict == Verdict.AC));
    }

    /**
     * One that is no longer offered stays while submissions refer to it. Only its id is known then, which stands for
     * its extension too: DOMjudge's client rejects the whole list over a language with none.
     */
    static Stream<LanguageInfo> languages(Listing.Query query) {
        Map<String, LanguageInfo> languages = new LinkedHashMap<>();
        for (Language language : query.site().languages()) {
            languages.put(
                    language.id(), new LanguageInfo(language.id(), language.name(), false, language.extensions()));
        }
        for (String used : query.store().submissions().languages(query.view())) {
            languages.putIfAbsent(used, new LanguageInfo(used, used, false, List.of(used)));
        }
        return languages.values().stream();
    }

    static Stream<ProblemInfo> problems(Listing.Query query) {
        return query.view().problems().stream().map(problem -> {
            Edition edition = problem.edition();
            return new ProblemInfo(
                    problem.id(),
                    problem.label(),
                    edition.title(),
                    problem.ordinal(),
                    Wire.seconds(edition.timeLimit()),
                    edition.tests(),
                    Optional.of(edition.maxScore()).filter(Double::isFinite).map(Wire::score));
        });
    }

    /** Those on the scoreboard, and as hidden ones the other accounts that the caller knows of. */
    static Stream<Team> teams(Listing.Query query) {
        Map<Long, Team> teams = new TreeMap<>();
        known(query).forEach(account -> teams.put(account.id(), team(account, true)));
        for (Standings.Row row : query.store().scoreboards().of(query.view()).rows()) {
            teams.put(row.team().id(), team(row.team(), false));
        }
        return teams.values().stream();
    }

    private static Team team(Account account, boolean hidden) {
        return new Team(idOf(account), idOf(account), account.name(), hidden);
    }

    static Stream<AccountInfo> accounts(Listing.Query query) {
        return known(query).map(AccountInfo::of);
    }

    private static Stream<Account> known(Listing.Query query) {
        Account caller = query.view().viewer();
        return caller.admin() ? query.store().accounts().all().stream() : Stream.of(caller);
    }
}
