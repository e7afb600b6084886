package dev.krait.judge.files;

import java.io.IOException;

/** The judge, the host or the problem is at fault. It is never charged to a contestant. */
public class JudgeException extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public JudgeException(String message) {
        super(message);
    }

    public JudgeException(String message, IOException cause) {
        super(message + ": " + InputException.reason(cause), cause);
    }

    @Override
    public String getMessage() {
        return String.valueOf(super.getMessage());
    }
}
