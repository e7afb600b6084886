package dev.krait.judge.cli;

import ch.qos.logback.classic.Level;
import ch.qos.logback.classic.LoggerContext;
import ch.qos.logback.classic.encoder.PatternLayoutEncoder;
import ch.qos.logback.classic.spi.Configurator;
import ch.qos.logback.classic.spi.ILoggingEvent;
import ch.qos.logback.core.ConsoleAppender;
import ch.qos.logback.core.spi.ContextAwareBase;

/**
 * Logs go to standard error: all of the level that KRAIT_LOG names, or else only a service's own warnings. It is set up
 *  in code, as parsing XML slows every start. In another program that uses the Java API, Krait's own loggers are
 * turned off, and the rest is left to that program.
 */
public final class Logging extends ContextAwareBase implements Configurator {
    /** The system property that says that Krait is the program, and whether it runs as a service. */
    static final String COMMAND = "krait.logging";

    static final String SERVICE = "service";

    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        if (System.getProperty(COMMAND) == null) {
            loggers.getLogger("dev.krait.judge").setLevel(Level.OFF);
            return ExecutionStatus.INVOKE_NEXT_IF_ANY;
        }
        Level named = Level.toLevel(System.getenv("KRAIT_LOG"), null);
        Level level = named == null ? Level.OFF : named;
        ch.qos.logback.classic.Logger root = loggers.getLogger(org.slf4j.Logger.ROOT_LOGGER_NAME);
        root.setLevel(level);
        boolean service = SERVICE.equals(System.getProperty(COMMAND));
        if (service && named == null) {
            loggers.getLogger("dev.krait").setLevel(Level.WARN);
        }
        if (service || !level.equals(Level.OFF)) {
            PatternLayoutEncoder encoder = new PatternLayoutEncoder();
            encoder.setContext(loggers);
            encoder.setPattern((service ? "%date" : "%relative") + " %level %logger{0}: %message%n");
            encoder.start();
            ConsoleAppender<ILoggingEvent> appender = new ConsoleAppender<>();
            appender.setContext(loggers);
            appender.setTarget("System.err");
            appender.setEncoder(encoder);
            appender.start();
            root.addAppender(appender);
        }
        return ExecutionStatus.DO_NOT_INVOKE_NEXT_IF_ANY;
    }
}
