package dev.krait.judge.web;

import dev.krait.judge.files.Excerpts;
import dev.krait.judge.files.InputException;
import dev.krait.judge.files.JudgeException;
import dev.krait.judge.report.Json;
import dev.krait.judge.web.api.Api;
import dev.krait.judge.web.http.Route;
import dev.krait.judge.web.http.Site;
import dev.krait.judge.web.http.Visit;
import dev.krait.judge.web.pages.AccountPages;
import dev.krait.judge.web.pages.AdminAccounts;
import dev.krait.judge.web.pages.AdminContests;
import dev.krait.judge.web.pages.AdminJudging;
import dev.krait.judge.web.pages.AdminProblems;
import dev.krait.judge.web.pages.ContestPages;
import dev.krait.judge.web.pages.Page;
import dev.krait.judge.web.pages.ProblemPages;
import dev.krait.judge.web.pages.QuestionPages;
import dev.krait.judge.web.pages.SubmissionPages;
import dev.krait.judge.web.pages.Watches;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.QueuedThreadPool;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server. It takes its port at once, so that a port in use is known before any work, and answers once started. */
public final class Server implements AutoCloseable {
    private static final int BACKLOG = 2048;
    /** Each submission of a burst holds one while it waits its turn to be stored, and pages must not wait behind them. */
    private static final int MOST_THREADS = 1500;

    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private final ServerSocketChannel channel;
    private final QueuedThreadPool threads = new QueuedThreadPool(MOST_THREADS, 8);
    private Runnable stop = () -> {};

    public Server(InetSocketAddress address) {
        try {
            channel = ServerSocketChannel.open();
            try {
                channel.setOption(StandardSocketOptions.SO_REUSEADDR, true).bind(address, BACKLOG);
            } catch (IOException e) {
                channel.close();
                throw e;
            }
        } catch (IOException e) {
            throw new InputException("cannot listen on " + address.getHostString() + ", port " + address.getPort()
                    + ": " + e.getMessage());
        }
    }

    public int port() {
        return channel.socket().getLocalPort();
    }

    /** Every route that there is. */
    public static List<Route> routes(Watches watches) {
        return Stream.of(
                        List.of(new StaticFiles().route()),
                        Api.routes(),
                        AccountPages.routes(),
                        ContestPages.routes(),
                        ProblemPages.routes(),
                        new SubmissionPages(watches).routes(),
                        QuestionPages.routes(),
                        AdminAccounts.routes(),
                        AdminContests.routes(),
                        AdminJudging.routes(),
                        AdminProblems.routes())
                .flatMap(List::stream)
                .toList();
    }

    public void start(Site site) {
        Watches watches = new Watches(site.store().submissions(), threads);
        Javalin javalin = Javalin.create(config -> {
            configure(config);
            route(config, site, routes(watches));
        });
        Warmer warmer = new Warmer(site);
        stop = () -> {
            warmer.close();
            watches.close();
            javalin.stop();
        };
        javalin.start();
    }

    private void configure(JavalinConfig config) {
        config.startup.showJavalinBanner = false;
        config.startup.showOldJavalinVersionWarning = false;
        config.startup.startupWatcherEnabled = false;
        config.http.prefer405over404 = true;
        config.jetty.threadPool = threads;
        // Each route has its own limit on the body. Jetty's on a form's fields would refuse long pasted sources.
        config.jetty.modifyServletContextHandler(handler -> handler.setMaxFormContentSize(Integer.MAX_VALUE));

        config.jetty.addConnector((server, http) -> {
            ServerConnector connector = new ServerConnector(server, new HttpConnectionFactory(http));
            try {
                connector.open(channel);
            } catch (IOException e) {
                throw new JudgeException("cannot listen", e);
            }
            return connector;
        });
    }

    private static void route(JavalinConfig config, Site site, List<Route> routes) {
        config.routes.before(context -> Guard.setHeaders(Visit.of(site, context)));
        for (Route route : routes) {
            // Left to itself, Javalin would answer HEAD with 200 and ask nobody.
            for (HandlerType method : route.method().equals(HandlerType.GET)
                    ? List.of(HandlerType.GET, HandlerType.HEAD)
                    : List.of(route.method())) {
                config.routes.addHttpHandler(
                        method, route.path(), context -> Guard.pass(route, Visit.of(site, context)));
            }
        }
        config.routes.exception(Exception.class, (failure, context) -> explain(failure, Visit.of(site, context)));
        config.routes.exception(
                HttpResponseException.class, (failure, context) -> explain(failure, Visit.of(site, context)));
    }

    private static void explain(Exception failure, Visit visit) {
        if (failure instanceof InputException refusal) {
            visit.refuse(refusal);
        } else if (failure instanceof HttpResponseException known) {
            HttpStatus status = HttpStatus.forStatus(known.getStatus());
            visit.fail(
                    status,
                    status == HttpStatus.NOT_FOUND ? "There is nothing at this address." : status.getMessage() + ".");
        } else if (failure instanceof JdbiException) {
            LOG.warn("the database failed {}: {}", Excerpts.line(visit.context().path()), failure.getMessage());
            visit.fail(HttpStatus.SERVICE_UNAVAILABLE, "The judge's database does not answer. Try again in a moment.");
        } else {
            LOG.error("a fault in Krait at {}", Excerpts.line(visit.context().path()), failure);
            visit.fail(HttpStatus.INTERNAL_SERVER_ERROR, "The judge has failed. Its log says where.");
        }
        if (!visit.isApi()) {
            Page.of(visit).show("error", Map.of());
            return;
        }
        if (visit.context().status() == HttpStatus.UNAUTHORIZED) {
            visit.context().header("WWW-Authenticate", "Basic realm=\"Krait\", charset=\"UTF-8\"");
        }
        visit.context()
                .contentType("application/json")
                .result(new Json()
                        .with("code", visit.context().statusCode())
                        .with("message", visit.error())
                        .toBytes(UnaryOperator.identity()));
    }

    @Override
    public void close() {
        stop.run();
        try {
            channel.close();
        } catch (IOException e) {
            LOG.debug("cannot close the port", e);
        }
    }
}
