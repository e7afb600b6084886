package dev.krait.judge.core.grade;

/** Decides when a grading's threads may run a test, where several gradings share the processors. */
public interface Throttle {
    Throttle NONE = new Throttle() {
        @Override
        public void acquire() {}

        @Override
        public void release() {}
    };

    /** Waits until one more test may run. */
    void acquire();

    void release();
}
