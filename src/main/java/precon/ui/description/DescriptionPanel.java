package precon.ui.description;

import atlantafx.base.theme.Styles;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.Tab;
import javafx.scene.control.TabPane;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.feather.Feather;
import precon.ui.desk.Desk;
import precon.ui.widget.Deck;
import precon.ui.widget.Widgets;

/** The panel right of the view in the Learn workspace. */
public final class DescriptionPanel {
    private final BooleanProperty ruleRegion = new SimpleBooleanProperty();
    private final TabPane tabs =
            Widgets.named("description-tabs", Widgets.styled(new TabPane(), Styles.DENSE, "side-tabs"));
    private final Tab releases = tab("Release", "Drop the subject, simulate many releases, and suggest new poses.");
    private final DescriptionModel model;
    private final RuleTab ruleTab;
    private final ReleaseTab releaseTab;
    private final Node root;

    public DescriptionPanel(Desk desk) {
        model = new DescriptionModel(desk);
        Tab scene = tab("Description", "This scene's true predicates, with the rule held against them.");
        Tab rule = tab("Rule", "Learn, edit, check and export the skill's description.");
        ruleTab = new RuleTab(desk, model);
        releaseTab = new ReleaseTab(desk.onlyWhile(releases.selectedProperty()), model);
        scene.setContent(Deck.of(
                desk.jobs(),
                Widgets.panel(
                        new CastBar(desk.onlyWhile(scene.selectedProperty()), model).root(),
                        Deck.of(desk.jobs(), new SceneTab(desk, model).root()))));
        rule.setContent(Deck.of(desk.jobs(), ruleTab.root()));
        releases.setContent(Deck.of(desk.jobs(), releaseTab.root()));
        tabs.getTabs().addAll(scene, rule, releases);
        tabs.setTabClosingPolicy(TabPane.TabClosingPolicy.UNAVAILABLE);
        Regions.show(desk, model, ruleRegion);
        // Each tab remembers whether it shows the region. At first only the rule's does, so the forest's stand alone.
        var showingRegion = new HashSet<>(List.of(rule));
        ruleRegion.subscribe((before, shown) -> {
            Tab open = tabs.getSelectionModel().getSelectedItem();
            if (shown) {
                showingRegion.add(open);
            } else {
                showingRegion.remove(open);
            }
        });
        tabs.getSelectionModel()
                .selectedItemProperty()
                .subscribe((before, open) -> ruleRegion.set(showingRegion.contains(open)));

        ToggleButton region = Widgets.named(
                "rule-region",
                Widgets.iconToggle(
                        Feather.BOX,
                        "Show where the rule lets the subject's centre be, beside the forest's regions (R).",
                        ruleRegion));
        StackPane.setAlignment(region, Pos.TOP_RIGHT);
        StackPane.setMargin(region, new Insets(4, 6, 0, 0));
        var stack = Widgets.styled(new StackPane(tabs, region), "panel", "description");
        stack.setMinSize(0, 0);
        root = stack;
    }

    public Node root() {
        return root;
    }

    public List<MenuItem> menuItems() {
        var export = new Menu("Export the description");
        export.getItems().addAll(ruleTab.exportItems());
        return List.of(
                Widgets.item("Show the rule's region", "R", ruleRegion),
                Widgets.item("List scenes where forest and rule disagree", "", model::lightDisagreements),
                Widgets.item("Hill-climb from this description", "", ruleTab::climbFromHere),
                export,
                new SeparatorMenuItem(),
                Widgets.item("Release", "L", inReleaseTab(releaseTab::release)),
                Widgets.item("Simulate releases", "", inReleaseTab(releaseTab::simulate)),
                Widgets.item("Suggest poses", "", inReleaseTab(releaseTab::suggest)));
    }

    private Runnable inReleaseTab(Runnable action) {
        return () -> {
            tabs.getSelectionModel().select(releases);
            action.run();
        };
    }

    private static Tab tab(String title, String tooltip) {
        var tab = new Tab(title);
        tab.setId("tab-" + title.toLowerCase(Locale.ROOT));
        tab.setTooltip(Widgets.tooltip(tooltip));
        return tab;
    }
}
