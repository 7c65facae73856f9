package precon.symbolic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import precon.model.ModelFile;
import precon.relation.Arrangements;
import precon.relation.Fact;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.work.Progress;
import precon.work.Settings;
import precon.workbench.Methods;

class LearnersTest {
    private static final Skill TABLE = Arrangements.sample("table");
    private static final Described DESCRIBED = Described.of(TABLE);

    private static DescriptionLearner learner(String method) {
        return (DescriptionLearner) Methods.named(method);
    }

    private static Set<Fact> trueInMoreThan(double share) {
        return DESCRIBED.valid().stream()
                .flatMap(entry -> entry.facts().stream())
                .collect(Collectors.groupingBy(fact -> fact, Collectors.counting()))
                .entrySet()
                .stream()
                .filter(count -> count.getValue() > share * DESCRIBED.valid().size())
                .map(Map.Entry::getKey)
                .collect(Collectors.toSet());
    }

    /** An entropy of 0.9 bits is a share of 0.684. */
    @ParameterizedTest
    @CsvSource({"hill-climbing,0.5", "demonstration,0.684", "online,0.9999"})
    void theLearnersFromSuccessesKeepWhatIsTrueOftenEnough(String method, double share) {
        assertThat(learner(method).learn(TABLE, Progress.NONE).description().facts())
                .isNotEmpty()
                .containsExactlyInAnyOrderElementsOf(trueInMoreThan(share));
    }

    @Test
    void fitnessCountsTheWrongBits() {
        SymbolicModel model = learner("hypothesis-search").learn(TABLE, Progress.NONE);
        List<Fact> pool = new FactCounts(DESCRIBED).pool();
        List<Fact> learned = model.description().facts();
        long wrong = DESCRIBED.valid().stream()
                .map(Described.Entry::facts)
                .mapToLong(facts -> pool.stream()
                        .filter(fact -> learned.contains(fact) != facts.contains(fact))
                        .count())
                .sum();
        assertThat(pool).hasSize(199);
        assertThat(model.fit().fitness())
                .isCloseTo(1 - wrong / (199.0 * DESCRIBED.valid().size()), within(1e-12));
        assertThat(model.fit().f1())
                .isGreaterThan(learner("hill-climbing")
                        .learn(TABLE, Progress.NONE)
                        .fit()
                        .f1());
    }

    @Test
    void aWarmStartReachesTheOptimumInFewerFlips() {
        SymbolicModel earlier = SymbolicLearners.HILL_CLIMBING.learn(
                TABLE.withScenes(TABLE.scenes().subList(0, 60)), Progress.NONE);
        Skill hurried = TABLE.withSettings(Settings.USUAL.with(HillClimber.FLIPS, 10));
        assertThat(SymbolicLearners.HILL_CLIMBING
                        .learn(SymbolicLearners.warmStarted(hurried, earlier), Progress.NONE)
                        .description()
                        .facts())
                .containsExactlyInAnyOrderElementsOf(trueInMoreThan(0.5));
        assertThat(SymbolicLearners.HILL_CLIMBING
                        .learn(hurried, Progress.NONE)
                        .fit()
                        .fitness())
                .isLessThan(0.8);
    }

    @Test
    void theRuleRecoversPlantedConditions() {
        Description planted = Description.ofLines("GT-z(mo,do)", "tilt(mo) <= 16 deg", "GT-x(mo,oo1)");
        List<Scene> relabelled = DESCRIBED.entries().stream()
                .map(entry -> entry.scene().withVerdict(entry.meets(planted) ? Verdict.VALID : Verdict.INVALID))
                .toList();
        SymbolicModel model = SymbolicLearners.RULE.learn(TABLE.withScenes(relabelled.subList(0, 400)), Progress.NONE);
        assertThat(model.description().conditions()).hasSize(3);
        assertThat(Fit.of(model.description(), Described.of(model.describer(), relabelled.subList(400, 600)))
                        .f1())
                .isGreaterThan(0.97);
    }

    @Test
    void theRuleKeepsToItsLimits() {
        Skill limited = TABLE.withSettings(
                Settings.USUAL.with(RuleLearner.CONDITIONS, 2).with(RuleLearner.BOUNDS, 0));
        assertThat(SymbolicLearners.RULE
                        .learn(limited, Progress.NONE)
                        .description()
                        .conditions())
                .hasSize(2)
                .allMatch(OneOf.class::isInstance);
    }

    @Test
    void aRuleFromFewScenesSaysThatTheKnifeIsOnTheFood() {
        assertThat(SymbolicLearners.RULE
                        .learn(Arrangements.sample("cut"), Progress.NONE)
                        .report()
                        .reading())
                .startsWith("knife is on food");
    }

    @ParameterizedTest
    @ValueSource(strings = {"rule", "demonstration", "online", "hill-climbing", "hypothesis-search"})
    void aSavedModelIsItsPrintedConditions(String method, @TempDir Path folder) {
        Skill placing = Arrangements.sample("place");
        SymbolicModel model = learner(method).learn(placing, Progress.NONE);
        ModelFile.write(model, folder.resolve("model.json"));
        assertThat(Methods.load(folder.resolve("model.json")))
                .isEqualTo(model)
                .isEqualTo(learner(method).learn(placing, Progress.NONE));
        assertThat(Description.ofLines(model.summary())).isEqualTo(model.description());
    }

    @Test
    void missingLabelsSayWhatToMark() {
        assertThatThrownBy(() ->
                        SymbolicLearners.RULE.learn(TABLE.withScenes(TABLE.scenesMarked(Verdict.VALID)), Progress.NONE))
                .hasMessageContaining("Mark at least one scene invalid");
        assertThatThrownBy(() -> SymbolicLearners.HILL_CLIMBING.learn(TABLE.withScenes(List.of()), Progress.NONE))
                .hasMessageContaining("Mark at least one scene valid");
    }

    @Test
    void twoSetsOfScenesAreToldApartByThePredicateThatMadeThem() {
        Map<Boolean, List<Described.Entry>> branches = DESCRIBED.entries().stream()
                .collect(Collectors.partitioningBy(entry -> entry.meets(Description.ofLines("StraightAlong-z(mo)"))));
        assertThat(Contrast.between(branches.get(false), branches.get(true), 1))
                .containsExactly(new Contrast(
                        Description.ofLines("not StraightAlong-z(mo)")
                                .conditions()
                                .get(0),
                        1,
                        0));
    }
}
