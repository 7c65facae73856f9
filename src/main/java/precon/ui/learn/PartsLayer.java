package precon.ui.learn;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import precon.element.ElementFinder;
import precon.element.SceneElements;
import precon.picture.ElementFigures;
import precon.picture.Look;
import precon.picture.Rgb;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.segment.parts.PartKind;
import precon.segment.parts.PartLibrary;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** Paints the shown scene's parts and contacts, with a key to their colours, while the view is coloured by them. */
final class PartsLayer {
    private record Request(Skill skill, Scene scene) {}

    private record Painted(String scene, List<Look.Patch> patches, Map<String, Integer> key) {}

    private PartsLayer() {}

    static void addTo(Desk desk) {
        Session session = desk.session();
        ObservableValue<Look.Colouring> colouring = desk.sceneView().colouring();
        Live<Painted> painted = desk.live(
                "Finding parts",
                Values.derived(
                        () -> session.arrangement()
                                .getValue()
                                .filter(scene -> colouring.getValue() == Look.Colouring.PART)
                                .map(scene -> new Request(session.usableSkill().getValue(), scene)),
                        session.arrangement(),
                        session.usableSkill(),
                        colouring),
                (request, progress) -> paint(request));
        ObservableValue<Optional<Painted>> fitting = Values.derived(
                () -> painted.latest()
                        .getValue()
                        .filter(done ->
                                session.scene().getValue().map(Scene::name).equals(Optional.of(done.scene))),
                painted.latest(),
                session.scene());
        desk.paint(fitting.map(done -> done.map(Painted::patches).orElse(List.of())));

        var legend = Widgets.named("part-key", Widgets.styled(new VBox(1), "legend"));
        painted.latest().map(done -> done.map(Painted::key).orElse(Map.of())).subscribe(key -> {
            legend.getChildren().clear();
            key.forEach((name, colour) ->
                    legend.getChildren().add(new Label(name, new Circle(4, Widgets.colour(colour)))));
        });
        legend.visibleProperty()
                .bind(Values.derived(
                        () -> desk.active().getValue()
                                && painted.latest()
                                        .getValue()
                                        .filter(done -> !done.key.isEmpty())
                                        .isPresent(),
                        desk.active(),
                        painted.latest()));
        desk.sceneView().addLegend(legend);
    }

    private static Painted paint(Request request) {
        List<PartKind> kinds = PartLibrary.learn(request.skill).kinds();
        SceneElements elements = ElementFinder.of(request.skill).elementsOf(request.scene);
        var key = new LinkedHashMap<String, Integer>();
        kinds.stream()
                .limit(8)
                .forEach(kind -> key.put(kind.role() + ": " + kind.name(), ElementFigures.colourOf(kinds, kind)));
        if (!kinds.isEmpty()) {
            key.put("contact", Rgb.CONTACT);
        }
        return new Painted(request.scene.name(), ElementFigures.patches(kinds, elements), key);
    }
}
