package precon.ui.description;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import precon.relation.Describer;
import precon.relation.Situation;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.symbolic.Condition;
import precon.symbolic.Contrast;
import precon.symbolic.Description;
import precon.symbolic.DescriptionReport;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Selection;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.work.Progress;
import precon.workbench.ChosenDescription;

/** What the Description panel shows, kept up to date in the background. It knows no controls. */
final class DescriptionModel {
    private static final int MOST_CONTRASTS = 3;

    /** The learned or typed description, with how it does. */
    record Rule(Analysis analysis, Description description, DescriptionReport report, Set<String> accepted) {
        Set<String> wrong() {
            return analysis.described().examples().stream()
                    .filter(entry ->
                            entry.isValid() != accepted.contains(entry.scene().name()))
                    .map(entry -> entry.scene().name())
                    .collect(Collectors.toSet());
        }
    }

    /** The scene on screen. */
    record Seen(Describer describer, Scene scene, Optional<Situation> situation) {}

    private record RuleInput(Analysis analysis, Optional<String> draft) {}

    private record Pair<A, B>(A first, B second) {}

    private final Desk desk;
    private final Live<Analysis> analysing;
    private final ObservableValue<Optional<Analysis>> analysis;
    private final Live<Rule> learning;
    private final ObservableValue<Optional<Rule>> rule;
    private final Live<Seen> seen;
    private final Live<List<Contrast>> contrasts;
    private final Live<Set<String>> disagreements;
    private final ObjectProperty<Optional<String>> draft = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Optional<Condition>> picked = new SimpleObjectProperty<>(Optional.empty());
    private Optional<Selection.Lit> litByPick = Optional.empty();

    DescriptionModel(Desk desk) {
        this.desk = desk;
        Session session = desk.session();
        analysing = desk.live(
                "Describing the scenes",
                session.usableSkill().map(Optional::of),
                (skill, progress) -> new Analysis(skill));
        analysis = Values.derived(
                () -> analysing.latest().getValue().filter(this::isOfOpenSkill), analysing.latest(), session.skill());
        learning = desk.afterTraining()
                .live(
                        "Learning the description",
                        Values.derived(
                                () -> analysis.getValue().map(known -> new RuleInput(known, draft.get())),
                                analysis,
                                draft),
                        DescriptionModel::learn);
        rule = learning.latest();
        seen = desk.live(
                "",
                both(analysis.map(known -> known.map(Analysis::describer)), session.arrangement()),
                (asked, progress) ->
                        new Seen(asked.first(), asked.second(), asked.first().describe(asked.second())));
        contrasts = desk.live(
                "",
                both(analysis, desk.training().split()),
                (asked, progress) -> Contrast.between(
                        asked.first().entriesOf(asked.second().passing()),
                        asked.first().entriesOf(asked.second().failing()),
                        MOST_CONTRASTS));
        disagreements = desk.live(
                "",
                both(rule, desk.training().latest()),
                (asked, progress) -> asked.second().votes().entrySet().stream()
                        .filter(vote -> vote.getValue().valid()
                                != asked.first().accepted().contains(vote.getKey()))
                        .map(Map.Entry::getKey)
                        .collect(Collectors.toSet()));
        desk.live(
                        "",
                        both(analysis, picked),
                        (asked, progress) -> new Selection.Lit(
                                asked.second().text() + " holds",
                                asked.first().scenesMeeting(new Description(List.of(asked.second())))))
                .current()
                .subscribe(this::lightPicked);
        Values.follow(
                () -> picked.set(Optional.empty()),
                session.document(),
                session.skill().map(Skill::name),
                analysis.map(known -> known.map(one -> one.describer().subject())));
        session.selection().lit().subscribe((before, after) -> {
            if (litByPick.isPresent() && !after.equals(litByPick)) {
                litByPick = Optional.empty();
                picked.set(Optional.empty());
            }
        });
    }

    private static <A, B> ObservableValue<Optional<Pair<A, B>>> both(
            ObservableValue<Optional<A>> first, ObservableValue<Optional<B>> second) {
        return Values.derived(
                () -> first.getValue().flatMap(a -> second.getValue().map(b -> new Pair<>(a, b))), first, second);
    }

    private boolean isOfOpenSkill(Analysis known) {
        return known.skill().name().equals(desk.session().skill().getValue().name());
    }

    private static Rule learn(RuleInput input, Progress progress) {
        Analysis analysis = input.analysis();
        Skill skill = input.draft()
                .map(text -> ChosenDescription.typed(text).change().apply(analysis.skill()))
                .orElse(analysis.skill());
        Description description = ChosenDescription.of(skill, analysis.described(), progress);
        return new Rule(
                analysis,
                description,
                DescriptionReport.of(analysis.describer(), description, analysis.fitOf(description)),
                analysis.scenesMeeting(description));
    }

    private void lightPicked(Optional<Selection.Lit> lit) {
        if (lit.isPresent() || (picked.get().isEmpty() && litByPick.isPresent())) {
            litByPick = lit;
            desk.session().selection().lit().set(lit);
        }
    }

    ObservableValue<Optional<Analysis>> analysis() {
        return analysis;
    }

    /** Why no scene can be described; otherwise empty. */
    ObservableValue<String> problem() {
        return analysing.problem();
    }

    ObservableValue<Optional<Rule>> rule() {
        return rule;
    }

    ObservableValue<String> ruleProblem() {
        return learning.problem();
    }

    /** Whether the rule on screen is from before the last edit. */
    ObservableValue<Boolean> ruleIsOutdated() {
        return Values.derived(
                () -> analysing.current().getValue().isEmpty()
                        || learning.current().getValue().isEmpty(),
                analysing.current(),
                learning.current());
    }

    ObservableValue<Optional<Seen>> seen() {
        return seen.latest();
    }

    /** The predicates that separate the branches of the picked tree node. */
    ObservableValue<Optional<List<Contrast>>> contrasts() {
        return contrasts.latest();
    }

    ObservableValue<Optional<Set<String>>> disagreements() {
        return disagreements.latest();
    }

    /** Text that is being typed and is not saved yet. It stands in for the skill's description. */
    ObjectProperty<Optional<String>> draft() {
        return draft;
    }

    /** The condition that is shown as a region, and as the scenes where it holds. */
    ObservableValue<Optional<Condition>> picked() {
        return picked;
    }

    String inWords(Condition condition) {
        return seen().getValue()
                .flatMap(Seen::situation)
                .map(condition::inWords)
                .orElse(condition.inWords());
    }

    /** Picking it again lets go of it. */
    void toggle(Condition condition) {
        picked.set(Optional.of(condition).filter(chosen -> !picked.get().equals(Optional.of(chosen))));
        lightPicked(Optional.empty());
    }

    void lightDisagreements() {
        disagreements().getValue().ifPresent(scenes -> light("Forest and rule disagree", scenes));
    }

    void light(String title, Set<String> scenes) {
        desk.session().selection().lit().set(Optional.of(new Selection.Lit(title, scenes)));
    }
}
