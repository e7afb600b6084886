package dev.krait.judge.server.web.api;

import static dev.krait.judge.server.web.http.Access.ADMIN;

import com.fasterxml.jackson.annotation.JsonInclude;
import dev.krait.judge.core.language.Language;
import dev.krait.judge.core.problem.Verdict;
import dev.krait.judge.server.accounts.Account;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.accounts.Directory;
import dev.krait.judge.server.accounts.Group;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestProblem;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.problems.ProblemVersion;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.standings.Standings;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.Submissions;
import java.math.BigDecimal;
import java.time.Duration;
import java.util.EnumSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Stream;

/** What a contest is set up with, as its caller may see it. */
record Configuration(Accounts accounts, OfferedLanguages languages, Submissions submissions, Scoreboards scoreboards) {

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
        /** Homework lasts for as long as the caller may submit. */
        static ContestInfo of(ContestView view) {
            Contest contest = view.contest();
            boolean icpc = contest.style() == Contest.Style.ICPC;
            return new ContestInfo(
                    contest.id(),
                    contest.id(),
                    contest.name(),
                    contest.name(),
                    ApiJson.time(contest.start()),
                    ApiJson.span(Duration.between(contest.start(), view.closes())),
                    contest.freezesAt().map(time -> ApiJson.span(contest.freeze())),
                    icpc ? "pass-fail" : "score",
                    icpc ? Optional.of(Contest.PENALTY.toMinutes()) : Optional.empty());
        }
    }

    record JudgementType(String id, String name, boolean penalty, boolean solved) {}

    record LanguageInfo(String id, String name, boolean entryPointRequired, List<String> extensions) {}

    record ProblemInfo(
            String id,
            String label,
            String name,
            int ordinal,
            BigDecimal timeLimit,
            int testDataCount,
            Optional<BigDecimal> maxScore) {}

    record GroupInfo(String id, String name) {}

    record Team(
            String id,
            String label,
            String name,
            boolean hidden,
            @JsonInclude(JsonInclude.Include.NON_EMPTY) List<String> groupIds) {}

    record AccountInfo(String id, String username, String name, String type, String teamId) {
        static AccountInfo of(Account account) {
            return new AccountInfo(
                    idOf(account),
                    account.username(),
                    account.name(),
                    switch (account.role()) {
                        case ADMIN -> "admin";
                        case CONTESTANT -> "team";
                    },
                    idOf(account));
        }
    }

    static String idOf(Account account) {
        return Long.toString(account.id());
    }

    Stream<JudgementType> judgementTypes() {
        Set<Verdict> free = EnumSet.of(Verdict.AC, Verdict.CE, Verdict.JE);
        return Stream.of(Verdict.values())
                .map(verdict -> new JudgementType(
                        verdict.name(), verdict.words(), !free.contains(verdict), verdict == Verdict.AC));
    }

    /**
     * One that is no longer offered stays while submissions refer to it. Only its id is known then, which stands for
     * its extension too: DOMjudge's client rejects the whole list over a language with none.
     */
    Stream<LanguageInfo> languages(ApiCollection.Query query) {
        Map<String, LanguageInfo> listed = new LinkedHashMap<>();
        Stream<Language> outputs = query.view().problems().stream()
                .map(ContestProblem::version)
                .filter(ProblemVersion::takesOutputs)
                .flatMap(version -> languages.forProblem(version).stream());
        Stream.concat(languages.offered().stream(), outputs)
                .forEach(language -> listed.put(
                        language.id(), new LanguageInfo(language.id(), language.name(), false, extensions(language))));
        for (String used : submissions.languages(query.view())) {
            listed.putIfAbsent(used, new LanguageInfo(used, used, false, List.of(used)));
        }
        return listed.values().stream();
    }

    /** DOMjudge's client compares in lower case, and would take C++'s "C" for C's "c". */
    private List<String> extensions(Language language) {
        List<String> kept = language.extensions().stream()
                .filter(extension -> {
                    String lower = extension.toLowerCase(Locale.ROOT);
                    return lower.equals(extension)
                            || languages
                                    .known()
                                    .ofFile("a." + lower)
                                    .filter(other -> !other.equals(language))
                                    .isEmpty();
                })
                .toList();
        return kept.isEmpty() ? List.of(language.id()) : kept;
    }

    Stream<GroupInfo> groups(ApiCollection.Query query) {
        return scoreboards.groups(query.view()).stream()
                .map(group -> new GroupInfo(Long.toString(group.id()), group.name()));
    }

    Stream<ProblemInfo> problems(ApiCollection.Query query) {
        return query.view().problems().stream().map(problem -> {
            ProblemVersion version = problem.version();
            return new ProblemInfo(
                    problem.id(),
                    problem.label(),
                    version.title(),
                    problem.ordinal(),
                    ApiJson.seconds(version.timeLimit()),
                    version.tests(),
                    version.maxScore().map(ApiJson::score));
        });
    }

    /** Those on the scoreboard, and as hidden ones the other accounts that the caller knows of. */
    Stream<Team> teams(ApiCollection.Query query) {
        Directory directory = accounts.directory();
        List<Group> groups = scoreboards.groups(query.view());
        BiFunction<Account, Boolean, Team> team = (account, hidden) -> new Team(
                idOf(account),
                idOf(account),
                account.name(),
                hidden,
                groups.stream()
                        .map(Group::id)
                        .filter(directory.groupIdsOf(account)::contains)
                        .map(Object::toString)
                        .toList());
        Map<Long, Team> teams = new TreeMap<>();
        known(query).forEach(account -> teams.put(account.id(), team.apply(account, true)));
        for (Standings.Row row : scoreboards.of(query.view())) {
            teams.put(row.team().id(), team.apply(row.team(), false));
        }
        return teams.values().stream();
    }

    Stream<AccountInfo> accounts(ApiCollection.Query query) {
        return known(query).map(AccountInfo::of);
    }

    private Stream<Account> known(ApiCollection.Query query) {
        Account caller = query.view().viewer();
        return AccessPolicy.mayAdminister(caller) ? accounts.directory().accounts().stream() : Stream.of(caller);
    }
}
