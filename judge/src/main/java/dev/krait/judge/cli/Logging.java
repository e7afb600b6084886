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
 * in code, as parsing XML slows every start.
 */
public final class Logging extends ContextAwareBase implements Configurator {
    static final String SERVICE = "krait.service";

    @Override
    public ExecutionStatus configure(LoggerContext loggers) {
        Level named = Level.toLevel(System.getenv("KRAIT_LOG"), null);
        Level level = named == null ? Level.OFF : named;
        ch.qos.logback.classic.Logger root = loggers.getLogger(org.slf4j.Logger.ROOT_LOGGER_NAME);
        root.setLevel(level);
        boolean service = Boolean.getBoolean(SERVICE);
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
