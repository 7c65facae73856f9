package precon.ui.description;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.VBox;
import precon.physics.Effect;
import precon.physics.ReleasePoses;
import precon.project.Edit;
import precon.project.SceneEdits;
import precon.scene.Skill;
import precon.scene.SolidShape;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;
import precon.work.Progress;
import precon.work.Words;
import precon.workbench.Document;
import precon.workbench.SimulateReleases;

/** Physics: one release to watch, many to learn from, the effect that judges them, and new poses. */
final class ReleaseTab {
    private static final List<Integer> COUNTS = List.of(100, 500, 1000, 5000);

    private final Desk desk;
    private final Playback playback;
    private final Ghosts ghosts;
    private final ConditionEditor editor;
    private final ComboBox<Integer> count =
            Widgets.named("simulate-count", Widgets.choice(COUNTS, drops -> Words.count(drops, "drop")));
    private final Node root;

    ReleaseTab(Desk desk, DescriptionModel model) {
        this.desk = desk;
        Session session = desk.session();
        playback = new Playback(desk, this::release);
        ghosts = new Ghosts(desk, model, playback::rewind);
        count.setValue(COUNTS.get(1));
        Live<String> usualEffect = desk.live(
                "", model.analysis(), (analysis, progress) -> Effect.usualText(analysis.skill(), analysis.describer()));
        ObservableValue<String> effect = Values.derived(
                () -> Optional.of(session.skill().getValue().settings().get(Effect.SETTING))
                        .filter(text -> !text.isBlank())
                        .or(usualEffect.latest()::getValue)
                        .orElse(""),
                session.skill(),
                usualEffect.latest());
        editor = new ConditionEditor(
                "effect-editor",
                effect,
                model.analysis()
                        .map(known -> known.map(analysis -> analysis.lexicon().forDrops())),
                new SimpleObjectProperty<>(Optional.empty()),
                text -> session.apply(Edit.set(Effect.SETTING, text)));

        var spread = new GridPane(6, 4);
        ReleasePoses.SETTINGS.forEach(setting -> {
            Label title = Widgets.whole(Widgets.hint(setting.title()));
            spread.addRow(spread.getRowCount(), title, SettingEditor.of(session, setting));
        });
        ObservableValue<Boolean> solid = session.scene()
                .map(open -> open.filter(scene -> !scene.objects().isEmpty()
                                && scene.objects().stream()
                                        .allMatch(object -> object.isTable() || object.shape() instanceof SolidShape))
                        .isPresent());
        root = Widgets.column(
                Widgets.shownWhile(solid, playback.root()),
                ghosts.root(),
                Widgets.shownWhile(
                        solid.map(yes -> !yes),
                        Widgets.hint(
                                "Only solids can be dropped. Open a release sample, or compose a scene from boxes, cylinders and spheres in the Label workspace.")),
                Widgets.shownWhile(
                        solid,
                        new VBox(
                                8,
                                Widgets.row(
                                        Widgets.named(
                                                "simulate",
                                                Widgets.button(
                                                        "Simulate",
                                                        "Draw release poses in this scene, drop each, and add them as labelled scenes.",
                                                        this::simulate)),
                                        count,
                                        Widgets.spacer(),
                                        Widgets.named(
                                                "relabel",
                                                Widgets.button(
                                                        "Relabel all",
                                                        "Drop every scene again, and label it by the desired effect.",
                                                        this::relabel))),
                                Widgets.heading("Desired effect"),
                                editor.root(),
                                Widgets.heading("Where releases are drawn"),
                                spread,
                                Widgets.heading("Bodies"),
                                new BodyTable(desk).root())));
    }

    Node root() {
        return root;
    }

    void release() {
        editor.saveDraft();
        ghosts.clear();
        playback.release();
    }

    void suggest() {
        ghosts.suggest();
    }

    void simulate() {
        editor.saveDraft();
        playback.rewind();
        Skill skill = desk.session().skill().getValue();
        int drops = count.getValue();
        desk.session()
                .shownScene()
                .getValue()
                .ifPresent(pattern -> run(
                        "Dropping " + Words.count(drops, "pose"),
                        progress -> {
                            SceneEdits.requireRoom(skill, drops);
                            return SimulateReleases.drawn(skill, pattern, drops, progress);
                        },
                        releases -> {
                            desk.session().apply(SimulateReleases.adding(releases));
                            desk.notices().tell(SimulateReleases.summary(releases));
                        }));
    }

    private void relabel() {
        editor.saveDraft();
        playback.rewind();
        Skill skill = desk.session().skill().getValue();
        run("Dropping every scene", progress -> SimulateReleases.relabelling(skill, progress), edit -> {
            desk.session().apply(edit);
            desk.notices()
                    .tell("Labelled by simulation: "
                            + Words.count(
                                    desk.session()
                                            .skill()
                                            .getValue()
                                            .scenesMarked(Verdict.VALID)
                                            .size(),
                                    "valid scene")
                            + ".");
        });
    }

    /** The result belongs to the skill that was open at the start. */
    private <R> void run(String title, Function<Progress, R> work, Consumer<R> done) {
        Session session = desk.session();
        Document document = session.document().getValue();
        String skill = session.skill().getValue().name();
        desk.jobs().run(title, work, result -> {
            if (session.document().getValue().equals(document)
                    && session.project().getValue().skill(skill).isPresent()) {
                session.showSkill(skill);
                done.accept(result);
            }
        });
    }
}
