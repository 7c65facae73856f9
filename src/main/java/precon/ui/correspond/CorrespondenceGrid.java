package precon.ui.correspond;

import atlantafx.base.theme.Styles;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.SimpleDoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.MenuItem;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import precon.label.Correspondences;
import precon.label.Proposal;
import precon.label.RoleProposer;
import precon.project.RoleEdits;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** A column for each scene and a row for each label set. A click on a cell opens its scene and offers the choices. */
public final class CorrespondenceGrid {
    static final double NAME_HEIGHT = 20;
    static final double GAP = 3;
    private static final double SCROLL_BAR = 14;

    private final Session session;
    private final ObservableValue<Correspondences> grid;
    private final ListView<Scene> columns = Widgets.named("correspondences", new ListView<>());
    private final DoubleProperty cellHeight = new SimpleDoubleProperty(44);
    private final VBox titles = Widgets.styled(new VBox(GAP), "grid-titles");
    private final ScrollPane body = new ScrollPane(new HBox(titles, columns));
    private final Label hint = Widgets.hint(
            "Name the objects in one scene: click an object and press N. Precon then proposes the same roles in all the others.");
    private final VBox root;

    public CorrespondenceGrid(Desk desk) {
        session = desk.session();
        Live<Skill> unmarked =
                desk.live("", session.usableSkill().map(Optional::of), (skill, progress) -> withoutVerdicts(skill));
        Live<List<Proposal>> proposals = desk.live("Proposing roles", unmarked.latest(), RoleProposer::propose);
        ObservableValue<Skill> skill = desk.whileShown(session.skill());
        grid = Values.derived(
                () -> new Correspondences(
                        skill.getValue(), proposals.latest().getValue().orElse(List.of())),
                skill,
                proposals.latest());
        var tiles = new Tiles(desk);
        var chooser = new Chooser(session, grid, tiles);
        columns.setOrientation(Orientation.HORIZONTAL);
        columns.setFocusTraversable(false);
        columns.setCellFactory(list -> new SceneColumn(desk, grid, cellHeight, tiles, chooser));
        HBox.setHgrow(columns, Priority.ALWAYS);
        body.setFitToWidth(true);
        body.setFitToHeight(true);
        hint.setPadding(new Insets(4, 12, 12, 10));
        StackPane.setAlignment(hint, Pos.TOP_LEFT);
        root = Widgets.panel(header(desk), new StackPane(body, hint));
        Values.follow(() -> fill(skill.getValue()), grid);
        body.heightProperty().subscribe(height -> fitCells());
        desk.whileShown(session.scene()).map(open -> open.map(Scene::name)).subscribe(name -> scrollToOpenScene());
        ProposalMarks.show(desk, grid);
    }

    public Node root() {
        return root;
    }

    public List<MenuItem> menuItems() {
        return List.of(
                Widgets.item("Accept this scene's proposed roles", "J", this::acceptScene),
                Widgets.item("Accept all proposed roles", "Shift+A", this::acceptAll));
    }

    /** Marking a scene changes no proposal, so it should not start the search again. */
    private static Skill withoutVerdicts(Skill skill) {
        return Skill.of(
                "",
                skill.scenes().stream()
                        .map(scene -> scene.withVerdict(Verdict.UNLABELLED))
                        .toList());
    }

    private Node header(Desk desk) {
        Button scene = Widgets.named(
                "accept-scene",
                Widgets.button("Accept scene", "Accept the roles proposed in the open scene (J)", this::acceptScene));
        Button all = Widgets.named(
                "accept-all",
                Widgets.button("Accept all", "Accept the roles proposed in every scene (Shift+A)", this::acceptAll));
        Label summary = Widgets.named("grid-summary", Widgets.styled(new Label(), Styles.TEXT_MUTED));
        Values.follow(
                () -> {
                    scene.setDisable(inOpenScene().isEmpty());
                    all.setDisable(grid.getValue().proposals().isEmpty());
                },
                grid,
                session.scene());
        desk.live("", grid.map(Optional::of), (now, progress) -> now.summary())
                .latest()
                .subscribe(text -> summary.setText(text.orElse("")));
        HBox header = Widgets.header("Correspondences", scene, all);
        header.getChildren().add(1, summary);
        return header;
    }

    private List<Proposal> inOpenScene() {
        return session.scene()
                .getValue()
                .map(scene -> grid.getValue().proposalsIn(scene.name()))
                .orElse(List.of());
    }

    private void acceptScene() {
        accept(inOpenScene());
    }

    private void acceptAll() {
        accept(grid.getValue().proposals());
    }

    private void accept(List<Proposal> proposals) {
        if (!proposals.isEmpty()) {
            session.apply(RoleEdits.accept(proposals));
        }
    }

    private void fill(Skill skill) {
        List<LabelSet> sets = grid.getValue().sets();
        hint.setVisible(sets.isEmpty());
        body.setVisible(!sets.isEmpty());
        List<Scene> scenes = sets.isEmpty() ? List.of() : skill.scenes();
        if (scenes.size() != columns.getItems().size()) {
            columns.getItems().setAll(scenes);
        }
        // Changing items one by one keeps the place that the user scrolled to.
        for (int index = 0; index < scenes.size(); index++) {
            if (!scenes.get(index).equals(columns.getItems().get(index))) {
                columns.getItems().set(index, scenes.get(index));
            }
        }
        titles.getChildren().setAll(sets.stream().map(this::title).toList());
        fitCells();
    }

    private Node title(LabelSet set) {
        var title = new Label(set.name(), new Circle(5, Widgets.colour(set.colour())));
        title.minHeightProperty().bind(cellHeight);
        return title;
    }

    private void fitCells() {
        int rows = Math.max(1, titles.getChildren().size());
        double spare = NAME_HEIGHT + SCROLL_BAR + GAP;
        cellHeight.set(Math.floor(Math.max(28, Math.min(72, (body.getHeight() - spare) / rows - GAP))));
        columns.setFixedCellSize(SceneColumn.widthFor(cellHeight.get()) + 2 * GAP);
        columns.setPrefHeight(spare + rows * (cellHeight.get() + GAP));
        columns.setMinHeight(columns.getPrefHeight());
    }

    private void scrollToOpenScene() {
        int index = session.scene().getValue().map(columns.getItems()::indexOf).orElse(-1);
        boolean inView = columns.lookupAll(".list-cell").stream()
                .anyMatch(node -> node instanceof SceneColumn column
                        && column.isVisible()
                        && column.getIndex() == index
                        && column.getLayoutX() >= 0
                        && column.getLayoutX() + column.getWidth() <= columns.getWidth());
        if (index >= 0 && !inView) {
            columns.scrollTo(Math.max(0, index - 1));
        }
    }
}
