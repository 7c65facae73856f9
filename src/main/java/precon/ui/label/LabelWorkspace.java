package precon.ui.label;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import precon.ui.compose.ComposePanel;
import precon.ui.correspond.CorrespondenceGrid;
import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;
import precon.ui.widget.Deck;
import precon.ui.widget.Widgets;

/** The Label workspace: cutting scans into objects, saying which correspond, and composing scenes. */
public final class LabelWorkspace implements Workspace {
    private final TabPane tabs = Widgets.named("label-tabs", Widgets.styled(new TabPane(), Styles.DENSE, "side-tabs"));
    private final List<MenuItem> menuItems = new ArrayList<>();

    private final CorrespondenceGrid grid;

    public LabelWorkspace(Desk desk) {
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);

        var objectsTab = new Tab("Objects");
        tabs.getTabs().add(objectsTab);
        var objects = new ObjectsPanel(
                desk.onlyWhile(objectsTab.selectedProperty()),
                () -> tabs.getSelectionModel().select(objectsTab));
        objectsTab.setContent(Deck.of(desk.jobs(), objects.root()));
        menuItems.addAll(objects.menuItems());
        var composeTab = new Tab("Compose");
        tabs.getTabs().add(composeTab);
        var compose = new ComposePanel(
                desk.onlyWhile(composeTab.selectedProperty()),
                () -> tabs.getSelectionModel().select(composeTab));
        composeTab.setContent(Deck.of(desk.jobs(), compose.root()));
        grid = new CorrespondenceGrid(desk);
        for (List<MenuItem> items : List.of(grid.menuItems(), compose.menuItems())) {
            menuItems.add(new SeparatorMenuItem());
            menuItems.addAll(items);
        }
    }

    @Override
    public Optional<Node> bottom() {
        return Optional.of(grid.root());
    }

    @Override
    public Optional<Node> side() {
        return Optional.of(tabs);
    }

    @Override
    public List<MenuItem> menuItems() {
        return menuItems;
    }
}
