package typein;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.Dependency;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.nio.file.Files;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The rules of docs/architecture.md that a machine can hold. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.matches(Pattern.compile(".*/typein/(roms|web)/build/.*")))
            .withImportOption(location -> !location.contains("/typein/assembler/"))
            .withImportOption(location -> !location.matches(Pattern.compile(".*/test(-classes)?/(\\w+/)?typein/.*")))
            .importPackages("typein");

    /** A layer, its packages, and the layers that it may use, with all that those may. */
    private static final String LAYERS = """
            machine    | machine                                    |
            roms       | roms                                       |
            board      | z80 cpc                                    | machine
            language   | cpc.text cpc.basic cpc.syntax cpc.repair   | machine
            checker    | cpc.check cpc.mend                         | language
            drive      | cpc.drive                                  | board checker
            calculator | hp                                         | machine
            api        | runner                                     | machine
            files      | runner.files                               | api drive calculator roms
            steps      | runner.script runner.debug                 | files
            session    | runner.session                             | steps
            machines   | runner.cpc runner.hp runner.saturn         | session
            tools      | runner.check runner.play                   | machines
            cases      | runner.cases                               | tools
            scanner    | runner.scan                                | files
            desktop    | runner.host runner.record runner.Typein    | tools scanner
            page       | web                                        | cases
            export     | export                                     | desktop cases
            window     | window                                     | export
            lsp        | lsp                                        | tools
            cli        | cli                                        | window lsp
            """;

    private static final String[] MACHINES = {"typein.machine..", "typein.z80..", "typein.cpc..", "typein.hp.."};

    @Test
    void aLayerUsesOnlyThoseBelowIt() {
        Map<String, Set<String>> below = below();
        assertThat(PRODUCT.stream()
                        .flatMap(type -> type.getDirectDependenciesFromSelf().stream())
                        .filter(use -> use.getTargetClass().getPackageName().startsWith("typein."))
                        .filter(use ->
                                !below.get(layerOf(use.getOriginClass())).contains(layerOf(use.getTargetClass())))
                        .map(Dependency::getDescription))
                .isEmpty();
    }

    /** The API's own package names every session, and every session implements its interface. */
    @Test
    void packagesFormNoCycle() {
        slices().matching("typein.(**)")
                .should()
                .beFreeOfCycles()
                .ignoreDependency(
                        JavaClass.Predicates.simpleName("Typein"), JavaClass.Predicates.resideInAPackage(".."))
                .check(PRODUCT);
    }

    @Test
    void whatABrowserRunsKnowsNoThreadClockOrDesktop() {
        Set<String> portable = below().get("tools");
        noClasses()
                .that(DescribedPredicate.<JavaClass>describe("are portable", type -> portable.contains(layerOf(type))))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.time..",
                        "java.util.concurrent..",
                        "java.nio.channels..",
                        "java.awt..",
                        "java.net..",
                        "javax..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, ProcessBuilder.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .check(PRODUCT);
    }

    @Test
    void aMachineKnowsNoFileOrChance() {
        noClasses()
                .that()
                .resideInAnyPackage(MACHINES)
                .should()
                .dependOnClassesThat()
                .resideInAPackage("java.nio.file..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Random.class)
                .orShould()
                .callMethod(Math.class, "random")
                .check(PRODUCT);
    }

    /** Only a Host, and the page's own memory, are written directly. */
    @Test
    void everyWriteGoesThroughTheOneRule() {
        assertThat(PRODUCT.stream()
                        .filter(type -> !type.getPackageName().matches("typein\\.(runner\\.(files|host)|web.*)"))
                        .filter(type -> !type.getSimpleName().equals("Rehearsal"))
                        .flatMap(type -> type.getMethodCallsFromSelf().stream())
                        .filter(call -> call.getTargetOwner().isEquivalentTo(Files.class))
                        .filter(call -> call.getName().matches("write.*|new(OutputStream|BufferedWriter)|move|copy"))
                        .map(call -> call.getDescription()))
                .isEmpty();
    }

    @ParameterizedTest
    @CsvSource({
        "org.lwjgl, typein.window",
        "org.joml, typein.window",
        "org.eclipse.lsp4j, typein.lsp",
        "picocli, typein.cli",
        "org.jline, typein.cli",
        "boofcv, typein.runner.scan",
        "org.teavm, typein.web"
    })
    void aLibraryStaysInItsPackage(String library, String home) {
        noClasses()
                .that()
                .resideOutsideOfPackage(home + "..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage(library + "..")
                .check(PRODUCT);
    }

    @Test
    void onlyTheLanguageServerSpeaksItsProtocol() {
        noClasses()
                .that()
                .resideOutsideOfPackage("typein.lsp..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.eclipse.lsp4j..")
                .check(PRODUCT);
    }

    @Test
    void everyPackageIsNullMarked() {
        assertThat(PRODUCT.stream().map(JavaClass::getPackage).distinct())
                .isNotEmpty()
                .allMatch(pkg -> pkg.isAnnotatedWith(NullMarked.class));
    }

    /** For each layer, itself and all that it may use. */
    private static Map<String, Set<String>> below() {
        Map<String, Set<String>> below = new LinkedHashMap<>();
        LAYERS.lines().forEach(row -> {
            Set<String> usable = new TreeSet<>(Set.of(cell(row, 0)));
            Arrays.stream(cell(row, 2)).filter(below::containsKey).forEach(name -> usable.addAll(below.get(name)));
            below.put(cell(row, 0)[0], usable);
        });
        return below;
    }

    /** That of the longest package that holds it. */
    private static String layerOf(JavaClass type) {
        String name = type.getBaseComponentType().getName() + ".";
        return LAYERS.lines()
                .flatMap(row -> Arrays.stream(cell(row, 1)).map(pkg -> Map.entry(pkg, cell(row, 0)[0])))
                .filter(entry -> name.startsWith("typein." + entry.getKey() + "."))
                .max(Comparator.comparingInt(entry -> entry.getKey().length()))
                .orElseThrow(() -> new AssertionError(name + " is in no layer"))
                .getValue();
    }

    private static String[] cell(String row, int column) {
        return row.split("\\|", -1)[column].strip().split(" +");
    }
}
