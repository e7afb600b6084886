package dev.krait.judge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.domain.JavaModifier;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import dev.krait.judge.server.accounts.Role;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final String BASE = "dev.krait.judge.";
    private static final String API = "dev.krait.api";

    /** As docs/architecture.md lists them. "core" alone holds Judge, and "server" alone Refusal. */
    private static final List<String> ORDER = Stream.of(
                    within(
                            "core",
                            "base files archive yaml signature input problem sandbox language unit driver format program compare validate evaluate generate polygon score grade gradebook explain view"),
                    Stream.of(BASE + "core"),
                    within("tools", "generate intake grading mutate stress strengthen run listen author report"),
                    Stream.of(BASE + "server"),
                    within("server", "statement db accounts problems contests submissions queue standings web"),
                    Stream.of(API, BASE + "cli"))
            .flatMap(names -> names)
            .toList();

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/test-classes/"))
            .importPackages("dev.krait.judge", API);

    private static Stream<String> within(String part, String names) {
        return Stream.of(names.split(" ")).map(name -> BASE + part + "." + name + "..");
    }

    private static void forbid(String from, String... to) {
        noClasses()
                .that()
                .resideInAPackage(from)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(to)
                .check(CLASSES);
    }

    @Test
    void eachPackageImportsOnlyFromThoseBeforeIt() {
        classes().should().resideInAnyPackage(ORDER.toArray(String[]::new)).check(CLASSES);
        for (int i = 0; i + 1 < ORDER.size(); i++) {
            forbid(ORDER.get(i), ORDER.subList(i + 1, ORDER.size()).toArray(String[]::new));
        }
    }

    @Test
    void theServerAndTheApiLeaveOutWhatTheyDoNotNeed() {
        forbid(BASE + "server..", BASE + "tools..");
        forbid(API, BASE + "server..", BASE + "tools.report..");
    }

    @Test
    void onlyJudgeWiresTheEngine() {
        List<String> parts = List.of(
                "Sandbox.open",
                "Languages.load",
                "Builder.<init>",
                "Cache.<init>",
                "Grader.<init>",
                "Installations.<init>");
        assertThat(CLASSES.stream()
                        .flatMap(type -> type.getCodeUnitAccessesFromSelf().stream())
                        .filter(call -> call.getTargetOwner().getPackageName().startsWith(BASE + "core.")
                                && !call.getTargetOwner().equals(call.getOriginOwner())
                                && parts.contains(call.getTargetOwner().getSimpleName() + "." + call.getName()))
                        .map(call -> call.getOriginOwner().getName()))
                .containsOnly(BASE + "core.Judge");
    }

    @Test
    void theApiExposesNoInternalType() {
        assertThat(CLASSES.stream()
                        .filter(type -> type.getPackageName().equals(API)
                                && type.getModifiers().contains(JavaModifier.PUBLIC))
                        .flatMap(type -> Stream.concat(
                                Stream.concat(
                                        type.getAllRawSuperclasses().stream(), type.getAllRawInterfaces().stream()),
                                type.getMembers().stream()
                                        .filter(member -> member.getModifiers().contains(JavaModifier.PUBLIC))
                                        .flatMap(member -> member.getAllInvolvedRawTypes().stream())))
                        .map(JavaClass::getPackageName))
                .contains(API)
                .allMatch(name -> name.equals(API) || name.startsWith("java."));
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
    void theSandboxKnowsNothingOfVerdicts() {
        forbid(BASE + "core.sandbox", BASE + "core.problem");
    }

    @Test
    void guestsAndTheShrinkerNeedOnlyTheJdk() {
        for (String own : List.of(BASE + "core.program.guest", BASE + "tools.stress.shrink")) {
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
    void onlyItsGuestUsesJunit() {
        noClasses()
                .that()
                .resideOutsideOfPackage(BASE + "core.program.junit")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("org.junit..")
                .check(CLASSES);
    }

    @Test
    void processesAreStartedOnlyByTheSandboxToFindToolchainsAndToPrecompile() {
        noClasses()
                .that()
                .resideOutsideOfPackages(BASE + "core.sandbox", BASE + "core.language")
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
