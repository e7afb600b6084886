package dev.krait.judge.testing;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import org.junit.jupiter.api.MethodOrderer;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.TestMethodOrder;
import org.junit.jupiter.api.extension.ConditionEvaluationResult;
import org.junit.jupiter.api.extension.ExecutionCondition;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.extension.ExtensionContext;
import org.junit.jupiter.api.extension.TestWatcher;

/**
 * A test class whose methods are steps that share one costly setup. They run by {@code @Order}, and those after a
 * failure are skipped, so that the one failure names the cause. Run the whole class, since a step needs those before it.
 */
@Target(ElementType.TYPE)
@Retention(RetentionPolicy.RUNTIME)
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
@TestMethodOrder(MethodOrderer.OrderAnnotation.class)
@ExtendWith(Story.StopAtFailure.class)
public @interface Story {
    /** JUnit makes one for each class. */
    final class StopAtFailure implements TestWatcher, ExecutionCondition {
        private String failed = "";

        @Override
        public void testFailed(ExtensionContext context, Throwable cause) {
            failed = context.getDisplayName();
        }

        @Override
        public ConditionEvaluationResult evaluateExecutionCondition(ExtensionContext context) {
            return failed.isEmpty()
                    ? ConditionEvaluationResult.enabled("no step has failed")
                    : ConditionEvaluationResult.disabled("the earlier step " + failed + " failed");
        }
    }
}
