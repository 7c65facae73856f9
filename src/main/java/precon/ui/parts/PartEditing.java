package precon.ui.parts;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import precon.geometry.Vec3;
import precon.picture.Look;
import precon.project.Edit;
import precon.project.PartChanges;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.segment.parts.PartKind;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.work.Words;
import precon.workbench.DabObject;

/** What the user is doing to parts: which one is chosen, and how the brush is set. */
final class PartEditing {
    static final double SMALLEST_BRUSH = 2;
    static final double LARGEST_BRUSH = 40;

    final BooleanProperty outside = new SimpleBooleanProperty();
    final BooleanProperty alone = new SimpleBooleanProperty();
    final BooleanProperty contactsShown = new SimpleBooleanProperty(true);
    final DoubleProperty brushPixels = new SimpleDoubleProperty(8);
    final Live<SceneParts> found;
    final ObservableValue<SceneParts> parts;

    /** The part that dabs go to. A new one has no role until its first dab. */
    final ObjectProperty<Optional<PartKind>> chosen = new SimpleObjectProperty<>(Optional.empty());

    private final Desk desk;
    private final Session session;
    private Set<String> hiddenHere = Set.of();

    PartEditing(Desk desk) {
        this.desk = desk;
        session = desk.session();
        found = desk.live(
                "Finding parts",
                Values.derived(
                        () -> session.scene()
                                .getValue()
                                .map(scene -> Map.entry(session.usableSkill().getValue(), scene)),
                        session.usableSkill(),
                        session.scene()),
                (input, progress) -> SceneParts.of(input.getKey(), input.getValue()));
        parts = Values.derived(() -> found.latest().getValue().orElse(SceneParts.NONE), found.latest());
        parts.subscribe((before, after) -> chosen.set(chosen.get()
                .filter(kind -> after.kinds().contains(kind) || !before.kinds().contains(kind))));
        Values.derived(() -> session.skill().getValue().name(), session.skill())
                .subscribe(name -> chosen.set(Optional.empty()));
        Values.follow(this::isolate, chosen, alone, desk.active(), session.scene());
    }

    List<Look.Patch> paint() {
        return chosen.get()
                .map(parts.getValue()::paint)
                .orElseGet(() -> parts.getValue().paint(contactsShown.get()));
    }

    void choose(Optional<PartKind> kind) {
        chosen.set(kind);
        outside.set(false);
    }

    void chooseNext() {
        List<PartKind> kinds = parts.getValue().byRole();
        choose(kinds.stream()
                .skip(chosen.get().map(kinds::indexOf).orElse(-1) + 1L)
                .findFirst());
    }

    void begin(String name) {
        desk.notices()
                .attempt(() -> choose(Optional.of(new PartKind("", Edit.freeName("part", name, taken -> false), ""))));
    }

    /** The object of this name, if the chosen part can be on it. */
    Optional<SceneObject> target(String objectName) {
        return session.scene()
                .getValue()
                .flatMap(scene -> scene.object(objectName))
                .filter(this::canBear);
    }

    private boolean canBear(SceneObject object) {
        return chosen.get()
                .filter(kind -> kind.role().isEmpty()
                        ? !object.role().isEmpty() && !object.isTable()
                        : object.roles().contains(kind.role()))
                .isPresent();
    }

    /** Says why a click on this object made no dab. */
    void explainMiss(String objectName) {
        chosen.get()
                .ifPresent(kind -> desk.notices()
                        .tell(
                                kind.role().isEmpty()
                                        ? "Parts belong to objects in a label set, other than the table, so not to "
                                                + objectName + "."
                                        : "This part belongs to the " + kind.role() + ". Press Esc to leave it."));
    }

    void dab(SceneObject object, List<DabObject.Dab> stroke, Vec3 eye, boolean inside) {
        chosen.get()
                .map(kind -> kind.role().isEmpty() ? newKind(object.role(), kind.name()) : kind)
                .ifPresent(kind -> {
                    chosen.set(Optional.of(kind));
                    desk.jobs()
                            .run(
                                    "",
                                    progress -> PartChanges.dab(
                                            object.shape().key(), kind, DabObject.under(stroke, eye, object), inside),
                                    session::apply);
                });
    }

    private PartKind newKind(String role, String name) {
        List<PartKind> kinds = parts.getValue().kinds();
        return new PartKind(
                role,
                Words.unused(
                        name,
                        taken -> kinds.stream()
                                .anyMatch(kind ->
                                        kind.role().equals(role) && kind.name().equals(taken))),
                "");
    }

    void rename(PartKind kind, String name) {
        if (session.apply(PartChanges.rename(kind, name, parts.getValue().kinds()))) {
            chosen.set(Optional.of(new PartKind(kind.role(), name.strip(), kind.partner())));
        }
    }

    void remove() {
        chosen.get().ifPresent(kind -> session.apply(PartChanges.remove(kind)));
        choose(Optional.empty());
    }

    void restore(PartKind kind) {
        session.apply(PartChanges.restore(kind, parts.getValue().kinds()));
    }

    /** The shapes of the open scene that have dabs for the chosen part. */
    List<String> dabbedShapes() {
        return chosen.get().stream()
                .flatMap(kind -> parts.getValue().placesOf(kind).stream())
                .filter(place -> place.marks().isPresent())
                .map(SceneParts.Placed::shapeKey)
                .toList();
    }

    void clearDabs() {
        chosen.get().ifPresent(kind -> session.apply(PartChanges.clearDabs(dabbedShapes(), kind)));
    }

    void growBrush(double factor) {
        brushPixels.set(Math.max(SMALLEST_BRUSH, Math.min(LARGEST_BRUSH, brushPixels.get() * factor)));
    }

    /** Parts that touch are under other objects, so those can be put out of the way. */
    private void isolate() {
        var hidden = new HashSet<>(session.selection().hidden().get());
        hidden.removeAll(hiddenHere);
        List<SceneObject> objects =
                session.scene().getValue().map(Scene::objects).orElse(List.of());
        boolean wanted =
                alone.get() && desk.active().getValue() && objects.stream().anyMatch(this::canBear);
        hiddenHere = Stream.concat(
                        objects.stream().filter(object -> !canBear(object)).map(SceneObject::name),
                        Stream.of(Look.BACKDROP))
                .filter(name -> wanted && !hidden.contains(name))
                .collect(Collectors.toSet());
        hidden.addAll(hiddenHere);
        session.selection().hidden().set(Set.copyOf(hidden));
    }
}
