package dev.krait.judge;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.List;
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
            "generate",
            "intake",
            "stress",
            "author",
            "report",
            "statement",
            "contest",
            "web",
            "cli");
    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("dev.krait.judge");

    private static String[] packages(List<String> names) {
        return names.stream().map(name -> BASE + name + "..").toArray(String[]::new);
    }

    @Test
    void eachPackageImportsOnlyFromThoseBeforeIt() {
        classes().should().resideInAnyPackage(packages(ORDER)).check(CLASSES);
        for (int i = 0; i + 1 < ORDER.size(); i++) {
            noClasses()
                    .that()
                    .resideInAPackage(BASE + ORDER.get(i) + "..")
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(ORDER.subList(i + 1, ORDER.size())))
                    .check(CLASSES);
        }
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
