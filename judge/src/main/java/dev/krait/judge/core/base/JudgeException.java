package dev.krait.judge.core.base;

import java.io.IOException;
import org.slf4j.LoggerFactory;

/** The judge, the host or the problem is at fault. It is never charged to a contestant. */
public class JudgeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public JudgeException(String message) {
        super(message);
    }

    public JudgeException(String message, IOException cause) {
        super(message + ": " + InputException.reason(cause), cause);
    }

    /** The message of a fault that Krait foresaw, and of any other also its type. */
    public static String describe(Throwable fault) {
        if (fault instanceof JudgeException || fault instanceof InputException) {
            return String.valueOf(fault.getMessage());
        }
        LoggerFactory.getLogger(JudgeException.class).error("a fault in Krait", fault);
        return fault instanceof OutOfMemoryError
                ? "Krait itself ran out of memory"
                : "a fault in Krait itself: " + fault;
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
