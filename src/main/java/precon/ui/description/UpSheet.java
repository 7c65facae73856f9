package precon.ui.description;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;
import precon.geometry.Vec3;
import precon.picture.DescriptionFigures;
import precon.project.Edit;
import precon.relation.Tolerance;
import precon.relation.Ups;
import precon.scene.SceneObject;
import precon.ui.desk.Desk;
import precon.ui.state.Values;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;

/** Shows and changes the up of the selected object, or else of the subject, and the tolerance. */
final class UpSheet {
    private record Chosen(SceneObject object, Ups ups) {}

    private final Desk desk;
    private final ObservableValue<Optional<Chosen>> chosen;
    private final Node root;

    UpSheet(Desk desk, DescriptionModel model) {
        this.desk = desk;
        ObjectProperty<Set<String>> selected = desk.session().selection().objects();
        chosen = Values.derived(
                () -> model.seen()
                        .getValue()
                        .flatMap(seen -> seen.scene().objects().stream()
                                .filter(object -> selected.get().contains(object.name()))
                                .findFirst()
                                .or(() -> seen.situation()
                                        .map(situation -> situation.subject().object()))
                                .map(object ->
                                        new Chosen(object, seen.describer().ups()))),
                model.seen(),
                selected);
        desk.overlay(desk.live("", chosen, (asked, progress) -> DescriptionFigures.up(asked.object(), asked.ups()))
                .latest()
                .map(items -> items.orElse(List.of())));

        Label whose = Widgets.hint("");
        whose.textProperty()
                .bind(chosen.map(known -> known.map(one -> "The arrow is the up of "
                                + one.object().name() + ", in every scene. Pick another object to see its up.")
                        .orElse("Pick an object to see its up.")));
        var buttons = new FlowPane(
                6,
                4,
                Widgets.named(
                        "up-flip",
                        Widgets.button(
                                "Flip",
                                "Turn the up round.",
                                () -> change(one -> one.ups().of(one.object()).times(-1)))),
                Widgets.named(
                        "up-next",
                        Widgets.button(
                                "Next side", "Try the object's next axis or flat face.", () -> change(UpSheet::next))),
                Widgets.named(
                        "up-here",
                        Widgets.button(
                                "Upright here",
                                "The object stands upright in this scene.",
                                () -> change(one ->
                                        one.object().pose().rotation().inverse().apply(Vec3.UP)))),
                Widgets.named(
                        "up-reset",
                        Widgets.button(
                                "Reset",
                                "Take the up from how the object rests, or from its shape.",
                                () -> chosen.getValue()
                                        .ifPresent(one -> save(
                                                one,
                                                ups -> ups.remove(
                                                        one.object().shape().key()))))));
        buttons.disableProperty().bind(chosen.map(Optional::isEmpty));
        root = new VBox(
                6,
                whose,
                buttons,
                Widgets.row(new Label(Tolerance.SETTING.title()), SettingEditor.of(desk.session(), Tolerance.SETTING)));
    }

    Node root() {
        return root;
    }

    private static Vec3 next(Chosen one) {
        List<Vec3> choices = Ups.choicesFor(one.object().shape());
        Vec3 up = one.ups().of(one.object());
        return choices.get(
                (choices.indexOf(Collections.max(choices, Comparator.comparingDouble(up::dot))) + 1) % choices.size());
    }

    private void change(Function<Chosen, Vec3> newUp) {
        chosen.getValue()
                .ifPresent(one -> desk.jobs()
                        .run(
                                "",
                                progress -> newUp.apply(one),
                                up -> save(
                                        one, ups -> ups.put(one.object().shape().key(), up))));
    }

    private void save(Chosen one, Consumer<Map<String, Vec3>> change) {
        desk.session().apply(new Edit("change the up of " + one.object().name(), skill -> {
            var ups = new TreeMap<>(skill.ups());
            change.accept(ups);
            return skill.withUps(ups);
        }));
    }
}
