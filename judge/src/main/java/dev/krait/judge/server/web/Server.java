package dev.krait.judge.server.web;

import static java.util.Objects.requireNonNull;

import dev.krait.judge.core.base.InputException;
import dev.krait.judge.core.base.JudgeException;
import dev.krait.judge.core.base.Parallel;
import dev.krait.judge.core.files.Excerpts;
import dev.krait.judge.server.Repeater;
import dev.krait.judge.server.accounts.AuditLog;
import dev.krait.judge.server.accounts.Authenticator;
import dev.krait.judge.server.contests.Contests;
import dev.krait.judge.server.contests.Questions;
import dev.krait.judge.server.db.Database;
import dev.krait.judge.server.web.api.Api;
import dev.krait.judge.server.web.http.Confirmation;
import dev.krait.judge.server.web.http.Request;
import dev.krait.judge.server.web.http.Route;
import dev.krait.judge.server.web.http.UnsentForms;
import dev.krait.judge.server.web.pages.DueStatements;
import dev.krait.judge.server.web.pages.Layout;
import gg.jte.generated.precompiled.web.JteconfirmGenerated;
import gg.jte.generated.precompiled.web.JteerrorGenerated;
import io.javalin.Javalin;
import io.javalin.config.JavalinConfig;
import io.javalin.http.Context;
import io.javalin.http.ExceptionHandler;
import io.javalin.http.Handler;
import io.javalin.http.HandlerType;
import io.javalin.http.HttpResponseException;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.ServerSocketChannel;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import java.util.function.Function;
import org.eclipse.jetty.server.HttpConnectionFactory;
import org.eclipse.jetty.server.ServerConnector;
import org.eclipse.jetty.util.thread.ExecutorThreadPool;
import org.jdbi.v3.core.JdbiException;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The HTTP server. It takes its port at once, so that a port in use is known before any work, and answers once started. */
public final class Server implements AutoCloseable {
    private static final int BACKLOG = 2048;
    /** Each submission of a burst holds one while it waits to be stored, and pages must not wait behind them. */
    private static final int MAX_THREADS = 1500;

    private static final int MIN_THREADS = 8;
    private static final Duration PREPARE_EVERY = Duration.ofSeconds(1);
    private static final Logger LOG = LoggerFactory.getLogger(Server.class);

    private final ServerSocketChannel channel;
    private final ExecutorThreadPool threads = requestThreads();
    private final Repeater repeater = new Repeater(3);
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

    /**
     * Hands each request straight to a thread. Jetty's own pool wakes its threads one after another, so on busy cores a
     * page would wait for every submission ahead of it. What finds no thread waits in a queue.
     */
    private static ExecutorThreadPool requestThreads() {
        Executor queued = Executors.newFixedThreadPool(MIN_THREADS, Parallel::daemon);
        return new ExecutorThreadPool(new ThreadPoolExecutor(
                MIN_THREADS,
                MAX_THREADS,
                1,
                TimeUnit.HOURS,
                new SynchronousQueue<>(),
                (task, full) -> queued.execute(task)));
    }

    public int port() {
        return channel.socket().getLocalPort();
    }

    public void start(Site site) {
        Database database = site.database();
        Contests contests = new Contests(database, site.clock());
        Authenticator authenticator = new Authenticator(database, site.clock());
        Layout layout = new Layout(new Questions(database, site.clock()), site.languages(), site.clock());
        AuditLog log = new AuditLog(database, site.clock());
        Guard guard = new Guard(authenticator, new UnsentForms());
        Function<Context, Request> requests = context -> requireNonNull(context.attributeOrCompute(
                "krait.request", same -> new Request(context, contests, log, site.behindProxy())));
        Javalin javalin = Javalin.create(config -> {
            configure(config);
            route(config, requests, guard, site.routes(authenticator, layout, repeater, threads));
            config.routes.exception(
                    Confirmation.class,
                    (question, context) -> layout.page(requests.apply(context))
                            .show((html, page) -> JteconfirmGenerated.render(html, null, page, question)));
            ExceptionHandler<Exception> errors = (failure, context) -> {
                Request request = requests.apply(context);
                explain(failure, request, database);
                sendError(request, guard.unsent(), layout);
            };
            config.routes.exception(Exception.class, errors);
            config.routes.exception(HttpResponseException.class, errors);
        });
        repeater.every(PREPARE_EVERY, new DueStatements(contests, site.statements())::prepare);
        stop = javalin::stop;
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

    private static void route(
            JavalinConfig config, Function<Context, Request> requests, Guard guard, List<Route> routes) {
        config.routes.before(context -> Guard.setHeaders(requests.apply(context)));
        for (Route route : routes) {
            Handler handler = context -> guard.handle(route, requests.apply(context));
            config.routes.addHttpHandler(route.method(), route.path(), handler);
            // By default, Javalin would answer HEAD with 200 and skip the access check.
            if (route.method().equals(HandlerType.GET)) {
                config.routes.addHttpHandler(HandlerType.HEAD, route.path(), handler);
            }
        }
    }

    private static void explain(Exception failure, Request request, Database database) {
        if (failure instanceof InputException refusal) {
            request.refuse(refusal);
        } else if (failure instanceof HttpResponseException known) {
            HttpStatus status = HttpStatus.forStatus(known.getStatus());
            request.fail(
                    status,
                    status == HttpStatus.NOT_FOUND ? "There is nothing at this address." : status.getMessage() + ".");
        } else if (failure instanceof JdbiException) {
            database.outage().report(failure);
            request.fail(
                    HttpStatus.SERVICE_UNAVAILABLE, "The judge's database does not answer. Try again in a moment.");
        } else {
            LOG.error("a fault in Krait at {}", Excerpts.line(request.context().path()), failure);
            request.fail(HttpStatus.INTERNAL_SERVER_ERROR, "The judge has failed. Its log says where.");
        }
    }

    private static void sendError(Request request, UnsentForms unsent, Layout layout) {
        if (request.isApi()) {
            Api.sendError(request);
            return;
        }
        Optional<String> form =
                Guard.isSameOrigin(request) ? unsent.keep(request, "This was not sent.") : Optional.empty();
        layout.page(request).show((html, page) -> JteerrorGenerated.render(html, null, page, form));
    }

    @Override
    public void close() {
        repeater.close();
        stop.run();
        try {
            channel.close();
        } catch (IOException e) {
            LOG.debug("cannot close the port", e);
        }
    }
}
