package dev.krait.judge.core.input;

/** How an input is spelled in a file. */
sealed interface Format permits TextFormat, JsonFormat {
    /** The input is not in the form, or breaks a constraint. The message starts with the line. */
    final class Illegal extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Illegal(int line, String complaint) {
            super("line " + line + ": " + complaint, null, false, false);
        }
    }

    /** Throws {@link Illegal} if the input is not in the form. */
    void read(byte[] input, Reading reading);

    /** Follows the columns of lengths, whatever a layout's counts say. */
    byte[] write(Values values);
}
