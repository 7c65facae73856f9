package precon.ui.label;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Cursor;
import precon.geometry.Vec3;
import precon.picture.Item;
import precon.render.Pick;
import precon.ui.desk.Desk;
import precon.ui.view.MouseTool;
import precon.ui.view.Pointer;
import precon.work.Words;

/** Measures between two clicked points. */
final class RulerTool implements MouseTool {
    private static final int COLOUR = 0xF0E442;

    private final Desk desk;
    private final ObjectProperty<List<Item>> items = new SimpleObjectProperty<>(List.of());
    private Optional<Vec3> start = Optional.empty();

    RulerTool(Desk desk) {
        this.desk = desk;
        desk.overlay(items);
    }

    @Override
    public boolean clicked(Pointer pointer) {
        pointer.pick().map(Pick::position).ifPresent(here -> {
            show(start.orElse(here), here);
            start.map(here::minus)
                    .map(Vec3::abs)
                    .ifPresent(span -> desk.notices()
                            .tell(Words.length(span.length()) + " apart: " + Words.length(span.x()) + " in x, "
                                    + Words.length(span.y()) + " in y and " + Words.length(span.z()) + " in height."));
            start = start.isPresent() ? Optional.empty() : Optional.of(here);
        });
        return true;
    }

    @Override
    public void moved(Pointer pointer) {
        start.ifPresent(from -> pointer.pick().ifPresent(pick -> show(from, pick.position())));
    }

    private void show(Vec3 from, Vec3 to) {
        items.set(List.of(
                new Item.Line(from, to, COLOUR, 2),
                new Item.Marker(from, COLOUR, 4),
                new Item.Marker(to, COLOUR, 4),
                new Item.Caption(from.plus(to).times(0.5), Words.length(from.distanceTo(to)), COLOUR)));
    }

    @Override
    public boolean cancel() {
        boolean shown = !items.get().isEmpty();
        items.set(List.of());
        start = Optional.empty();
        return shown;
    }

    @Override
    public String hint() {
        return "Click two points to measure between them. A drag orbits; Esc clears the ruler.";
    }

    @Override
    public Cursor cursor() {
        return Cursor.CROSSHAIR;
    }
}
