package precon.ui.label;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.SelectionMode;
import javafx.scene.layout.HBox;
import javafx.scene.shape.Circle;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.cloud.PointSet;
import precon.picture.Look;
import precon.picture.Rgb;
import precon.picture.ScenePicture;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Skill;
import precon.segment.objects.Pieces;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.LateCell;
import precon.ui.widget.Lines;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The open scene's objects, each with its colour, role and size, an eye and a lock. */
final class ObjectList {
    private record Row(String name, String role, int colour, int points, boolean hidden, boolean locked) {
        boolean isBackdrop() {
            return name.equals(Look.BACKDROP);
        }
    }

    private final Labelling labelling;
    private final Session session;
    private final ListView<Row> list = Widgets.named("object-list", new ListView<>());
    private boolean following;

    ObjectList(Labelling labelling) {
        this.labelling = labelling;
        session = labelling.desk.session();
        list.setCellFactory(view -> LateCell.row(labelling.desk.jobs(), RowContent::new));
        list.setFixedCellSize(26);
        list.setMinHeight(54);
        list.setPlaceholder(Widgets.hint("No objects yet."));
        list.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        list.getSelectionModel().getSelectedItems().subscribe(() -> {
            if (!following) {
                whileFollowing(() -> session.selection()
                        .objects()
                        .set(list.getSelectionModel().getSelectedItems().stream()
                                .filter(row -> !row.isBackdrop())
                                .map(Row::name)
                                .collect(Collectors.toUnmodifiableSet())));
            }
        });
        Values.follow(
                this::fill,
                labelling.desk.active(),
                session.scene(),
                session.skill().map(Skill::labelSets),
                session.selection().hidden(),
                session.selection().objects(),
                labelling.locks.changes());
    }

    Node root() {
        return list;
    }

    private void whileFollowing(Runnable change) {
        following = true;
        try {
            change.run();
        } finally {
            following = false;
        }
    }

    private void fill() {
        if (following || !labelling.desk.active().getValue()) {
            return;
        }
        whileFollowing(() -> {
            List<Row> rows = session.scene().getValue().map(this::rowsOf).orElse(List.of());
            list.getSelectionModel().clearSelection();
            if (!rows.equals(list.getItems())) {
                list.getItems().setAll(rows);
            }
            IntStream.range(0, rows.size())
                    .filter(index -> session.selection().objects().get().contains(rows.get(index).name))
                    .forEach(list.getSelectionModel()::select);
            Lines.revealSelected(list);
        });
    }

    private List<Row> rowsOf(Scene scene) {
        Set<String> hidden = session.selection().hidden().get();
        Set<String> locked = labelling.locks.in(scene);
        var rows = new ArrayList<Row>();
        for (SceneObject object : scene.objects()) {
            rows.add(new Row(
                    object.name(),
                    String.join(", ", object.roles()),
                    ScenePicture.colourOf(session.skill().getValue().labelSets(), scene, object),
                    Pieces.cutFromScan(scene, object).map(PointSet::size).orElse(0),
                    hidden.contains(object.name()),
                    locked.contains(object.name())));
        }
        if (scene.scan() != null) {
            rows.add(new Row(Look.BACKDROP, "", Rgb.NEUTRAL, 0, hidden.contains(Look.BACKDROP), false));
        }
        return rows;
    }

    private void toggleHidden(String name) {
        var hidden = new HashSet<>(session.selection().hidden().get());
        if (!hidden.remove(name)) {
            hidden.add(name);
        }
        session.selection().hidden().set(hidden);
    }

    private final class RowContent implements LateCell.Content<Row> {
        private String object = "";
        private final Circle dot = new Circle(5);
        private final Label name = new Label();
        private final Label role = Widgets.styled(new Label(), "chip");
        private final Label points = Widgets.styled(new Label(), Styles.TEXT_MUTED, Styles.TEXT_SMALL);
        private final Button eye =
                Widgets.styled(Widgets.iconButton(Feather.EYE, "Hide or show (H)", () -> toggleHidden(object)), "eye");
        private final Button lock = Widgets.styled(
                Widgets.iconButton(
                        Feather.LOCK,
                        "A locked object keeps its points (Shift+L)",
                        () -> labelling.locks.toggle(Set.of(object))),
                "lock");
        private final HBox content = Widgets.row(dot, name, role, Widgets.spacer(), points, eye, lock);

        RowContent() {
            content.setOnMouseClicked(click -> {
                if (click.getClickCount() == 2) {
                    labelling.rename();
                }
            });
            eye.setFocusTraversable(false);
            lock.setFocusTraversable(false);
        }

        @Override
        public Node root() {
            return content;
        }

        @Override
        public void show(Row row) {
            object = row.name;
            content.setAccessibleText(row.name + " " + row.role);
            dot.setFill(Widgets.colour(row.colour));
            dot.setVisible(!row.isBackdrop());
            name.setText(row.isBackdrop() ? "Points in no object" : row.name);
            name.setOpacity(row.hidden || row.isBackdrop() ? 0.6 : 1);
            role.setText(row.role);
            role.setVisible(!row.role.isEmpty() && !row.role.equals(row.name));
            points.setText(row.points == 0 ? "" : Words.count(row.points, "point"));
            show(eye, row.hidden, Feather.EYE_OFF, Feather.EYE);
            show(lock, row.locked, Feather.LOCK, Feather.UNLOCK);
            lock.setVisible(!row.isBackdrop());
        }

        private void show(Button button, boolean on, Feather onIcon, Feather offIcon) {
            ((FontIcon) button.getGraphic()).setIconCode(on ? onIcon : offIcon);
            button.setOpacity(on ? 1 : 0.45);
        }
    }
}
