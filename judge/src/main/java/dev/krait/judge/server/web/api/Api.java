package dev.krait.judge.server.web.api;

import static dev.krait.judge.server.web.http.Access.ACCOUNT;
import static dev.krait.judge.server.web.http.Access.ANYONE;

import dev.krait.judge.core.view.Audience;
import dev.krait.judge.server.accounts.Accounts;
import dev.krait.judge.server.contests.AccessPolicy;
import dev.krait.judge.server.contests.Contest;
import dev.krait.judge.server.contests.ContestView;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.queue.Submitter;
import dev.krait.judge.server.standings.Scoreboards;
import dev.krait.judge.server.submissions.OfferedLanguages;
import dev.krait.judge.server.submissions.SourceFiles;
import dev.krait.judge.server.submissions.StoredSubmission;
import dev.krait.judge.server.submissions.Submissions;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import io.javalin.http.HttpStatus;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;

/** The ICPC Contest API, version 2023-06, as far as docs/api.md describes it. */
public final class Api {
    static final String CONTEST = "/api/contests/{contest}";
    private static final String VERSION = "2023-06";

    private final Contests contests;
    private final Submitter submitter;
    private final Scoreboards scoreboards;
    private final LiveData live;
    private final List<ApiCollection<?>> collections;

    record Information(String version, String versionUrl, Provider provider) {}

    record Provider(String name, Optional<String> version) {}

    record AccessInfo(List<String> capabilities, List<Endpoint> endpoints) {}

    record Endpoint(String type, List<String> properties) {}

    record Failure(int code, String message) {}

    public Api(
            Contests contests,
            Accounts accounts,
            OfferedLanguages languages,
            Submissions submissions,
            Submitter submitter,
            Scoreboards scoreboards) {
        this.contests = contests;
        this.submitter = submitter;
        this.scoreboards = scoreboards;
        this.live = new LiveData(submissions);
        Configuration setup = new Configuration(accounts, languages, submissions, scoreboards);
        this.collections = List.of(
                new ApiCollection<>(
                        "judgement-types", Configuration.JudgementType.class, query -> setup.judgementTypes()),
                new ApiCollection<>("languages", Configuration.LanguageInfo.class, setup::languages),
                new ApiCollection<>("problems", Configuration.ProblemInfo.class, setup::problems),
                new ApiCollection<>("groups", Configuration.GroupInfo.class, setup::groups),
                new ApiCollection<>("teams", Configuration.Team.class, setup::teams),
                new ApiCollection<>("accounts", Configuration.AccountInfo.class, setup::accounts),
                new ApiCollection<>("submissions", LiveData.SubmissionInfo.class, live::submissions),
                new ApiCollection<>("judgements", LiveData.Judgement.class, live::judgements));
    }

    public List<Route> routes() {
        List<Route> routes = new ArrayList<>(List.of(
                ANYONE.get("/api", request -> ApiJson.send(request, information())),
                get(
                        "/api/contests",
                        request -> contests.all(request.account()).stream().map(Configuration.ContestInfo::of)),
                ofContest("", Configuration.ContestInfo::of),
                ofContest("/access", this::access),
                ofContest("/account", view -> Configuration.AccountInfo.of(view.viewer())),
                ofContest("/state", LiveData.State::of),
                get(CONTEST + "/scoreboard", request -> Scoreboard.of(request, scoreboards)),
                ACCOUNT.get(CONTEST + "/submissions/{submission}/files", live::sendFiles),
                ACCOUNT.post(CONTEST + "/submissions", this::submit).withUploads(Api::uploadBytes)));
        collections.forEach(collection -> routes.addAll(collection.routes()));
        return routes;
    }

    static Route get(String path, Function<Request, Object> reply) {
        return ACCOUNT.get(path, request -> ApiJson.send(request, reply.apply(request)));
    }

    private static Route ofContest(String path, Function<ContestView, Object> reply) {
        return get(CONTEST + path, request -> reply.apply(request.contest()));
    }

    /** Answers a request that has failed. */
    public static void sendError(Request request) {
        if (request.context().status() == HttpStatus.UNAUTHORIZED) {
            request.context().header("WWW-Authenticate", "Basic realm=\"Krait\", charset=\"UTF-8\"");
        }
        ApiJson.send(request, new Failure(request.context().statusCode(), request.error()));
    }

    private static Information information() {
        return new Information(
                VERSION,
                "https://ccs-specs.icpc.io/" + VERSION + "/contest_api",
                new Provider("Krait", Optional.ofNullable(Api.class.getPackage().getImplementationVersion())));
    }

    private AccessInfo access(ContestView view) {
        Map<String, Class<?>> types = new LinkedHashMap<>();
        types.put("contest", Configuration.ContestInfo.class);
        collections.forEach(collection -> types.put(collection.name(), collection.type()));
        types.put("state", LiveData.State.class);
        types.put("scoreboard", Scoreboard.class);
        Predicate<String> applies = property -> switch (property) {
            case "penalty_time" -> view.contest().style() == Contest.Style.ICPC;
            case "max_run_time" -> AccessPolicy.audience(view) == Audience.JUDGES;
            default -> true;
        };
        List<Endpoint> endpoints = new ArrayList<>();
        types.forEach((name, type) -> endpoints.add(new Endpoint(
                name, ApiJson.properties(type).keySet().stream().filter(applies).toList())));
        return new AccessInfo(AccessPolicy.mayEverSubmit(view) ? List.of("team_submit") : List.of(), endpoints);
    }

    /** The problem is named inside the body, so the largest limit counts. */
    private static long uploadBytes(Request request) {
        return SourceFiles.maxRequestBytes(request.contest().problems().stream()
                .mapToLong(problem -> problem.version().sourceLimit())
                .max()
                .orElse(0));
    }

    private void submit(Request request) {
        ContestView view = request.contest();
        AccessPolicy.requireMaySubmit(view);
        StoredSubmission stored =
                submitter.submit(view, SubmissionBody.of(request.form()).toSubmission(view));
        request.context().status(HttpStatus.CREATED).header("Location", "/api/" + LiveData.pathOf(stored));
        ApiJson.send(request, LiveData.SubmissionInfo.of(view.contest(), stored));
    }
}
