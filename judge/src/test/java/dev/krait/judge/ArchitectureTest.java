package dev.krait.judge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import dev.krait.judge.server.accounts.Role;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String BASE = "dev.krait.judge.";
    private static final List<String> ORDER = List.of(
            "files",
            "problem",
            "sandbox",
            "language",
            "format",
            "program",
            "validate",
            "grade",
            "explain",
            "view",
            "generate",
            "intake",
            "stress",
            "author",
            "report",
            "statement",
            "server",
            "cli");
    private static final List<String> SERVER_ORDER = Stream.of(
                    "db", "accounts", "problems", "contests", "submissions", "queue", "standings", "web")
            .map(name -> "server." + name)
            .toList();
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.krait.judge");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> BASE + name + "..").toArray(String[]::new);
    }

    @Test
    void eachPackageImportsOnlyFromThoseBeforeIt() {
        classes().should().resideInAnyPackage(packages(ORDER)).check(CLASSES);
        requireOrder(ORDER);
    }

    @Test
    void eachOfTheServersPackagesImportsOnlyFromThoseBeforeIt() {
        requireOrder(SERVER_ORDER);
        noClasses()
                .that()
                .resideInAPackage(BASE + "server")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(SERVER_ORDER))
                .check(CLASSES);
    }

    private static void requireOrder(List<String> order) {
        for (int i = 0; i + 1 < order.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(BASE + order.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(order.subList(i + 1, order.size())))
                    .check(CLASSES);
        }
    }

    @Test
    void theServerUsesNoneOfTheTools() {
        noClasses()
                .that()
                .resideInAnyPackage(BASE + "server..", BASE + "statement..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(packages(List.of("generate", "intake", "stress", "author", "report")))
                .check(CLASSES);
    }

    /** The API only names the role in its reply. */
    @Test
    void onlyTheAccessPolicyDecidesByRole() {
        noClasses()
                .that()
                .haveNameNotMatching(".*\\.(?:AccessPolicy|Configuration\\$.*)")
                .and()
                .resideOutsideOfPackage(BASE + "server.accounts")
                .should()
                .accessField(Role.class, "ADMIN")
                .orShould()
                .accessField(Role.class, "CONTESTANT")
                .check(CLASSES);
    }

    @Test
    void theSandboxHasNeverHeardOfAVerdict() {
        noClasses()
                .that()
                .resideInAPackage(BASE + "sandbox")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(BASE + "problem")
                .check(CLASSES);
    }

    @Test
    void guestsAndTheShrinkerNeedOnlyTheJdk() {
        for (String own : List.of(BASE + "program.guest", BASE + "stress.shrink")) {
            classes()
                    .that()
                    .resideInAPackage(own)
                    .should()
                    .onlyDependOnClassesThat()
                    .resideInAnyPackage(own, "java..", "javax..", "com.sun.source..", "org.jspecify..")
                    .check(CLASSES);
        }
    }

    @Test
    void processesAreStartedOnlyByTheSandboxToFindToolchainsAndToPrecompile() {
        noClasses()
                .that()
                .resideOutsideOfPackages(BASE + "sandbox", BASE + "language")
                .and()
                .haveNameNotMatching(".*\\.PrecompileCommand.*")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.apache.commons.exec..")
                .check(CLASSES);
        noClasses()
                .should()
                .dependOnClassesThat()
                .areAssignableTo(ProcessBuilder.class)
                .check(CLASSES);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(CLASSES.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(own -> own.isAnnotatedWith(NullMarked.class));
    }
}
