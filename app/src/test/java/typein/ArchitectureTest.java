package typein;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.Architectures.layeredArchitecture;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.Random;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

/** The rules of docs/architecture.md that a machine can hold. */
class ArchitectureTest {
    private static final JavaClasses PRODUCT = new ClassFileImporter()
            .withImportOption(location -> !location.contains("/typein/roms/build/"))
            .withImportOption(ImportOption.Predefined.DO_NOT_INCLUDE_TESTS)
            .importPackages("typein");
    private static final String[] MACHINES = {"typein.machine..", "typein.z80..", "typein.cpc..", "typein.hp.."};

    @Test
    void modulesDependOneWay() {
        layeredArchitecture()
                .consideringOnlyDependenciesInLayers()
                .layer("machine")
                .definedBy("typein.machine..")
                .layer("z80")
                .definedBy("typein.z80..")
                .layer("cpc")
                .definedBy("typein.cpc..")
                .layer("calculator")
                .definedBy("typein.hp..")
                .layer("roms")
                .definedBy("typein.roms..")
                .layer("runner")
                .definedBy("typein.runner..")
                .layer("window")
                .definedBy("typein.window..")
                .layer("cli")
                .definedBy("typein.cli..")
                .whereLayer("machine")
                .mayNotAccessAnyLayer()
                .whereLayer("z80")
                .mayOnlyAccessLayers("machine")
                .whereLayer("cpc")
                .mayOnlyAccessLayers("machine", "z80")
                .whereLayer("calculator")
                .mayOnlyAccessLayers("machine")
                .whereLayer("roms")
                .mayOnlyBeAccessedByLayers("runner", "cli")
                .whereLayer("window")
                .mayOnlyBeAccessedByLayers("cli")
                .whereLayer("cli")
                .mayNotBeAccessedByAnyLayer()
                .check(PRODUCT);
    }

    @Test
    void theChipsKnowNoFirmwareAndNoBasic() {
        noClasses()
                .that()
                .resideInAnyPackage("typein.cpc", "typein.cpc.storage")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("typein.cpc.basic..", "typein.cpc.drive..")
                .check(PRODUCT);
    }

    @Test
    void aMachineKnowsNoFileThreadClockOrChance() {
        noClasses()
                .that()
                .resideInAnyPackage(MACHINES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(
                        "java.nio.file..", "java.time..", "java.util.concurrent..", "java.awt..", "java.net..")
                .orShould()
                .dependOnClassesThat()
                .belongToAnyOf(Thread.class, Random.class)
                .orShould()
                .callMethod(System.class, "nanoTime")
                .orShould()
                .callMethod(System.class, "currentTimeMillis")
                .orShould()
                .callMethod(Math.class, "random")
                .check(PRODUCT);
    }

    @Test
    void onlyTheWindowUsesNativeLibraries() {
        noClasses()
                .that()
                .resideOutsideOfPackage("typein.window..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.lwjgl..", "org.joml..")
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
}
