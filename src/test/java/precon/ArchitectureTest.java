package precon;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import com.tngtech.archunit.core.importer.ImportOption;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    /** Data flows down this list, so a package may use only those before it. */
    private static final List<String> LAYERS = List.of(
            "geometry",
            "work",
            "disk",
            "cloud",
            "solid",
            "cloud.format",
            "scene",
            "scene.table",
            "segment",
            "label",
            "element",
            "relation",
            "model",
            "forest",
            "symbolic",
            "physics",
            "explain",
            "evaluate",
            "project",
            "project.store",
            "picture",
            "render",
            "export",
            "workbench",
            "cli",
            "ui");

    private static final JavaClasses CLASSES = new ClassFileImporter()
            .withImportOption(new ImportOption.DoNotIncludeTests())
            .importPackages("precon");

    @Test
    void packagesUseOnlyEarlierPackages() {
        var backwards = new ArrayList<String>();
        for (var type : CLASSES) {
            for (var use : type.getDirectDependenciesFromSelf()) {
                String target = use.getTargetClass().getPackageName();
                if (target.startsWith("precon.") && layerOf(target) > layerOf(type.getPackageName())) {
                    backwards.add(use.getDescription());
                }
            }
        }
        assertThat(backwards).isEmpty();
    }

    @Test
    void onlyTheWindowAndTheSolidsKnowJavaFx() {
        noClasses()
                .that()
                .resideOutsideOfPackages("precon.ui..", "precon.solid..")
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("javafx..", "org.fxyz3d..", "org.controlsfx..")
                .check(CLASSES);
    }

    @Test
    void theWindowDoesNotUseTheCommandLine() {
        noClasses()
                .that()
                .resideInAPackage("precon.ui..")
                .should()
                .dependOnClassesThat()
                .resideInAPackage("precon.cli..")
                .allowEmptyShould(true)
                .check(CLASSES);
    }

    private static int layerOf(String packageName) {
        if (packageName.equals("precon")) {
            return LAYERS.size();
        }
        return LAYERS.stream()
                .filter(layer -> (packageName + ".").startsWith("precon." + layer + "."))
                .mapToInt(LAYERS::indexOf)
                .max()
                .orElseThrow(() -> new AssertionError(packageName + " has no place in the order of packages"));
    }
}
