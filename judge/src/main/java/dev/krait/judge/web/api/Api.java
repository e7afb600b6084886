package dev.krait.judge.web.api;

import dev.krait.judge.contest.Contest;
import dev.krait.judge.contest.ContestView;
import dev.krait.judge.web.http.Access;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Visit;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The ICPC Contest API, version 2023-06, as far as docs/api.md describes it. */
public final class Api {
    static final String CONTEST = "/api/contests/{contest}";

    private static final String VERSION = "2023-06";
    private static final List<Listing<?>> LISTINGS = List.of(
            new Listing<>(
                    "judgement-types", Configuration.JudgementType.class, query -> Configuration.judgementTypes()),
            new Listing<>("languages", Configuration.LanguageInfo.class, Configuration::languages),
            new Listing<>("problems", Configuration.ProblemInfo.class, Configuration::problems),
            new Listing<>("teams", Configuration.Team.class, Configuration::teams),
            new Listing<>("accounts", Configuration.AccountInfo.class, Configuration::accounts),
            new Listing<>("submissions", LiveData.SubmissionInfo.class, LiveData::submissions),
            new Listing<>("judgements", LiveData.Judgement.class, LiveData::judgements));

    record Information(String version, String versionUrl, Provider provider) {}

    record Provider(String name, Optional<String> version) {}

    record Offer(List<String> capabilities, List<Endpoint> endpoints) {}

    record Endpoint(String type, List<String> properties) {}

    private Api() {}

    public static List<Route> routes() {
        return Stream.concat(
                        Stream.of(
                                Route.get("/api", Access.ANYONE, visit -> Wire.send(visit, information())),
                                get(
                                        "/api/contests",
                                        visit -> visit.store().contests().all().stream()
                                                .map(Configuration.ContestInfo::of)),
                                get(
                                        CONTEST,
                                        visit -> Configuration.ContestInfo.of(
                                                visit.contest().contest())),
                                get(CONTEST + "/access", visit -> access(visit.contest())),
                                get(
                                        CONTEST + "/account",
                                        visit -> Configuration.AccountInfo.of(
                                                visit.contest().viewer())),
                                get(CONTEST + "/state", visit -> LiveData.State.of(visit.contest())),
                                get(CONTEST + "/scoreboard", Scoreboard::of),
                                Route.get(
                                        CONTEST + "/submissions/{submission}/files",
                                        Access.ACCOUNT,
                                        LiveData::sendFiles),
                                Route.post(CONTEST + "/submissions", Access.ACCOUNT, Posting::submit)
                                        .taking(Posting::mostBytes)),
                        LISTINGS.stream().flatMap(Listing::routes))
                .toList();
    }

    static Route get(String path, Function<Visit, Object> reply) {
        return Route.get(path, Access.ACCOUNT, visit -> Wire.send(visit, reply.apply(visit)));
    }

    private static Information information() {
        return new Information(
                VERSION,
                "https://ccs-specs.icpc.io/" + VERSION + "/contest_api",
                new Provider("Krait", Optional.ofNullable(Api.class.getPackage().getImplementationVersion())));
    }

    private static Offer access(ContestView view) {
        Map<String, Class<?>> types = new LinkedHashMap<>();
        types.put("contest", Configuration.ContestInfo.class);
        LISTINGS.forEach(listing -> types.put(listing.name(), listing.type()));
        types.put("state", LiveData.State.class);
        types.put("scoreboard", Scoreboard.class);
        Predicate<String> applies = property -> switch (property) {
            case "penalty_time" -> view.contest().style() == Contest.Style.ICPC;
            case "max_run_time" -> view.viewer().admin();
            default -> true;
        };
        List<Endpoint> endpoints = new ArrayList<>();
        types.forEach((name, type) -> endpoints.add(new Endpoint(
                name, Wire.properties(type).keySet().stream().filter(applies).toList())));
        return new Offer(List.of("team_submit"), endpoints);
    }
}
