import org.jspecify.annotations.NullMarked;

/**
 * The solvers that answer the test data. The judge compiles each package on its own with a bare {@code javac}, so a
 * package imports nothing but the JDK and has exactly one {@code main}.
 */
@NullMarked
module dev.krait.reference {
    requires static org.jspecify;

    exports dev.krait.reference.snakeandpriest;
    exports dev.krait.reference.snakegame;
}
