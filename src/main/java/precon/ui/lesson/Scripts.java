package precon.ui.lesson;

import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TabPane;
import javafx.scene.layout.HBox;
import precon.forest.grow.PaperForest;
import precon.geometry.Axis;
import precon.model.Learner;
import precon.relation.Describer;
import precon.relation.Fact;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.state.Live;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.view.PictureView;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;
import precon.work.Parallel;
import precon.work.Recomputable;
import precon.work.Settings;
import precon.work.Words;
import precon.workbench.ChosenForest;
import precon.workbench.FindObjects;
import precon.workbench.LessonSkills;
import precon.workbench.Methods;

/** What the lessons that run in the ordinary workspaces wait for. */
final class Scripts {
    private Scripts() {}

    static Script scan(Desk desk) {
        desk.mode().set(Mode.LABEL);
        PictureView view = desk.sceneView().view();
        return Script.of(
                view::wasMoved,
                () -> scene(desk, scene -> !FindObjects.isRaw(scene)),
                () -> scene(desk, scene -> roles(scene) >= 1),
                () -> scene(desk, scene -> roles(scene) >= 2),
                () -> scene(desk, scene -> scene.verdict() == Verdict.DEMO),
                () -> desk.mode().get() == Mode.PARTS);
    }

    static Script forest(Desk desk) {
        desk.mode().set(Mode.LEARN);
        Session session = desk.session();
        var tests = new Recomputable<>(LessonSkills::placingTests);
        var results = new LinkedHashMap<String, String>();
        Label figures = Widgets.named("lesson-figures", Widgets.text(""));
        Live<Map.Entry<String, String>> measured = desk.live("", desk.training().current(), (trained, progress) -> {
            List<Boolean> right = Parallel.map(
                    tests.get(),
                    progress,
                    scene -> trained.forest().predict(scene).valid() == (scene.verdict() == Verdict.VALID));
            return Map.entry(
                    describe(trained.skill().settings()),
                    Words.percent((double) Collections.frequency(right, true) / right.size()));
        });
        measured.current()
                .subscribe(result -> result.ifPresent(entry -> {
                    results.put(entry.getKey(), entry.getValue());
                    figures.setText(results.entrySet().stream()
                            .map(each -> each.getKey() + ": " + each.getValue())
                            .collect(Collectors.joining("  ·  ")));
                }));
        Control seed = SettingEditor.of(session, Learner.SEED);
        seed.setPrefWidth(50);
        seed.setMinWidth(50);
        HBox controls = Widgets.row(
                new Label("Seed"),
                seed,
                SettingEditor.of(session, ChosenForest.METHOD),
                new Label("Elements"),
                SettingEditor.of(session, PaperForest.ELEMENTS));
        Widgets.whole(controls);
        Function<Predicate<Settings>, BooleanSupplier> shows =
                wanted -> () -> measured.current().getValue().isPresent()
                        && wanted.test(session.skill().getValue().settings());
        return Script.of(
                        shows.apply(settings -> settings.get(Learner.SEED) != 0),
                        shows.apply(
                                settings -> settings.get(ChosenForest.METHOD).equals(PaperForest.FOREST.method())),
                        shows.apply(settings -> settings.get(PaperForest.ELEMENTS) == PaperForest.Elements.ALL),
                        shows.apply(
                                settings -> settings.get(ChosenForest.METHOD).equals(Methods.DEFAULT.method())))
                .withAid(Widgets.row(controls, figures));
    }

    private static String describe(Settings settings) {
        String method = settings.get(ChosenForest.METHOD);
        if (method.equals(Methods.DEFAULT.method())) {
            return "Precon's forest";
        }
        return (method.equals(PaperForest.TREE.method()) ? "tree " + settings.get(Learner.SEED) : "forest") + ", "
                + settings.get(PaperForest.ELEMENTS);
    }

    static Script relations(Desk desk) {
        desk.mode().set(Mode.LEARN);
        Session session = desk.session();
        Live<List<String>> facts = desk.live(
                "",
                Values.derived(
                        () -> session.shownScene()
                                .getValue()
                                .map(scene -> Map.entry(session.skill().getValue(), scene)),
                        session.shownScene(),
                        session.skill()),
                (shown, progress) -> Describer.of(shown.getKey()).describe(shown.getValue()).stream()
                        .flatMap(situation -> situation.facts().stream())
                        .map(Fact::text)
                        .toList());
        Predicate<String> holds = relation -> facts.latest()
                .getValue()
                .filter(known -> known.contains(relation + "(mo,do)"))
                .isPresent();
        return Script.of(
                () -> session.selection().objects().get().contains("small box"),
                () -> holds.test("GT-z"),
                () -> holds.test("NTPP-xy"),
                () -> holds.test("NTPP-xy") && holds.test("Mi-z"));
    }

    static Script bottle(Desk desk, Node window) {
        desk.mode().set(Mode.LEARN);
        Session session = desk.session();
        String subject = Describer.of(session.skill().getValue()).subject();
        // The most tilted failure is the surest to topple.
        session.skill().getValue().scenesMarked(Verdict.INVALID).stream()
                .limit(40)
                .min(Comparator.comparingDouble(scene -> scene.membersOf(subject)
                        .get(0)
                        .pose()
                        .rotation()
                        .axis(Axis.Z)
                        .z()))
                .ifPresent(scene -> session.showScene(scene.name()));
        // A fall is drawn over the scene, and the falling objects are hidden meanwhile.
        Function<Verdict, BooleanSupplier> released = verdict -> () -> scene(desk, scene -> scene.verdict() == verdict)
                && !session.selection().hidden().get().isEmpty();
        Predicate<String> tabShown = id -> window.lookup("#description-tabs") instanceof TabPane tabs
                && id.equals(tabs.getSelectionModel().getSelectedItem().getId());
        return Script.of(
                released.apply(Verdict.INVALID),
                released.apply(Verdict.VALID),
                () -> tabShown.test("tab-rule"),
                () -> tabShown.test("tab-description") && scene(desk, scene -> scene.verdict() == Verdict.INVALID));
    }

    private static boolean scene(Desk desk, Predicate<Scene> wanted) {
        return desk.session().scene().getValue().filter(wanted).isPresent();
    }

    private static long roles(Scene scene) {
        return scene.objects().stream()
                .filter(object -> !object.isTable())
                .flatMap(object -> object.roles().stream())
                .distinct()
                .count();
    }
}
