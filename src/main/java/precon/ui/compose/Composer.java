package precon.ui.compose;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import precon.geometry.Axis;
import precon.geometry.Rotation;
import precon.label.Arranging;
import precon.label.Dropping;
import precon.project.Edit;
import precon.project.SceneEdits;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.work.Words;

/** What the Compose panel does to the open scene. Each action is one undo step. */
final class Composer {
    private final Desk desk;
    private final Session session;

    Composer(Desk desk) {
        this.desk = desk;
        session = desk.session();
    }

    /** The copy comes after the original, without its label, since it is about to change. */
    void duplicateScene() {
        session.scene().getValue().ifPresent(scene -> {
            Skill skill = session.skill().getValue();
            String name = Words.unused(
                    scene.name().replaceFirst(" copy( \\d+)?$", "") + " copy",
                    wanted -> skill.scene(wanted).isPresent());
            Set<String> selected = selected();
            session.apply(new Edit("duplicate scene", given -> {
                var scenes = new ArrayList<>(given.scenes());
                scenes.add(scenes.indexOf(scene) + 1, scene.withName(name).withVerdict(Verdict.UNLABELLED));
                return given.withScenes(scenes);
            }));
            session.showScene(name);
            session.selection().objects().set(selected);
        });
    }

    void add(Supplier<SceneObject> object) {
        if (session.scene().getValue().isEmpty()) {
            session.apply(SceneEdits.add(List.of(Scene.of("scene", Verdict.UNLABELLED, List.of()))));
        }
        change(
                "add object",
                scene -> Arranging.adding(scene, object.get()),
                changed -> session.selection()
                        .objects()
                        .set(Set.of(changed.objects()
                                .get(changed.objects().size() - 1)
                                .name())));
    }

    void remove() {
        Set<String> names = selected();
        changeSelected("remove", scene -> Arranging.removing(scene, names));
    }

    void drop() {
        Set<String> names = selected();
        changeSelected("drop to the surface", scene -> Dropping.drop(scene, names));
    }

    void moveCentre(Axis axis, double metres) {
        Set<String> names = selected();
        changeSelected(
                "move",
                scene -> scene.shifting(
                        names,
                        axis.direction()
                                .times(metres
                                        - Arranging.bounds(scene, names)
                                                .centre()
                                                .along(axis))));
    }

    void turn(Axis axis, double degrees) {
        Set<String> names = selected();
        changeSelected(
                "turn",
                scene -> Arranging.turning(
                        scene,
                        names,
                        Arranging.bounds(scene, names).centre(),
                        Rotation.about(axis.direction(), Math.toRadians(degrees))));
    }

    void resize(Axis axis, double metres) {
        Set<String> names = selected();
        changeSelected("resize", scene -> scene.changing(names, object -> Arranging.resized(object, axis, metres)));
    }

    private Set<String> selected() {
        return session.selection().objects().get();
    }

    private void changeSelected(String title, UnaryOperator<Scene> change) {
        if (!selected().isEmpty()) {
            change(title, change, changed -> {});
        }
    }

    /** Works in the background, and starts again if the scene's objects changed meanwhile. */
    private void change(String title, UnaryOperator<Scene> change, Consumer<Scene> then) {
        session.scene()
                .getValue()
                .ifPresent(scene -> desk.jobs().run("", progress -> change.apply(scene), changed -> {
                    Optional<Scene> now = session.skill().getValue().scene(scene.name());
                    if (now.map(Scene::objects).equals(Optional.of(scene.objects()))) {
                        session.apply(Edit.ofScene(title, scene.name(), given -> changed.withVerdict(given.verdict())));
                        then.accept(changed);
                    } else if (now.equals(session.scene().getValue())) {
                        change(title, change, then);
                    }
                }));
    }
}
