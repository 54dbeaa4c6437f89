package alley.app;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;

import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses ALL = new ClassFileImporter()
            .withImportOption(location -> !location.contains("test-classes"))
            .importPackages("alley");
    private static final String[] FACES = {
        "alley.app.cli..", "alley.app.demo..", "alley.app.formats..", "alley.app.terminal..", "alley.app.web.."
    };
    private static final String[] FEATURES = {
        "alley.app.lanes..", "alley.app.records..", "alley.app.competitions..", "alley.app.arcade.."
    };
    private static final String[] GAMES = {"alley.app.games.."};
    private static final String[] GROUND = {
        "alley.app.store..", "alley.app.sheets..", "alley.app.tables..", "alley.app.text.."
    };
    private static final String[] LIBRARIES = {
        "alley.bowling..", "alley.competition..", "alley.pocket..", "alley.scoresheet..", "alley.wings.."
    };

    @Test
    void importsRunOneWay() {
        List<String[]> layers = List.of(FACES, new String[] {"alley.app"}, FEATURES, GAMES, GROUND, LIBRARIES);
        classes()
                .should()
                .resideInAnyPackage(layers.stream().flatMap(Stream::of).toArray(String[]::new))
                .check(ALL);
        for (int layer = 1; layer < layers.size(); layer++) {
            String[] above =
                    layers.subList(0, layer).stream().flatMap(Stream::of).toArray(String[]::new);
            noClasses()
                    .that()
                    .resideInAnyPackage(layers.get(layer))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(above)
                    .allowEmptyShould(true)
                    .check(ALL);
        }
    }

    @Test
    void amongFeaturesOnlyCompetitionsUsesAnotherAndThatIsLanes() {
        slices().matching("alley.app.(*)..")
                .that(com.tngtech.archunit.base.DescribedPredicate.describe(
                        "are features",
                        slice -> List.of(FEATURES).contains("alley.app." + slice.getNamePart(1) + "..")))
                .should()
                .notDependOnEachOther()
                .ignoreDependency(
                        JavaClass.Predicates.resideInAPackage("alley.app.competitions.."),
                        JavaClass.Predicates.resideInAPackage("alley.app.lanes.."))
                .check(ALL);
    }

    @Test
    void noPackageIsInACycle() {
        slices().matching("alley.(**)").should().beFreeOfCycles().check(ALL);
    }

    @Test
    void theLibrariesHaveNoInputOutputClockOrRandomSource() {
        noClasses()
                .that()
                .resideInAnyPackage(LIBRARIES)
                .should()
                .dependOnClassesThat()
                .haveNameMatching(
                        "java\\.(io\\.(?!Serializable).*|nio\\..*|net\\..*|sql\\..*|time\\.(Clock|Instant)|util\\.Random)")
                .check(ALL);
    }

    @Test
    void facesHoldNoSqlAndNoScoring() {
        noClasses()
                .that()
                .resideInAnyPackage(FACES)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("java.sql..", "org.sqlite..", "alley.bowling.machine..")
                .check(ALL);
    }
}
