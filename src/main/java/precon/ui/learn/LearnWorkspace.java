package precon.ui.learn;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import precon.ui.description.DescriptionPanel;
import precon.ui.desk.Desk;
import precon.ui.desk.Workspace;
import precon.ui.widget.Widgets;

/** The forest under the 3D view, and the description beside it. */
public final class LearnWorkspace implements Workspace {
    private final DescriptionPanel description;
    private final ForestPanel forest;
    private final List<MenuItem> items = new ArrayList<>();

    public LearnWorkspace(Desk desk) {
        PartsLayer.addTo(desk);
        forest = new ForestPanel(desk);
        var whatIf = new WhatIf(desk);
        description = new DescriptionPanel(desk);
        for (ForestPanel.Tab tab : ForestPanel.Tab.values()) {
            items.add(Widgets.item(
                    tab.title, "Alt+" + (tab.ordinal() + 1), () -> forest.tab().set(tab)));
        }
        items.addAll(List.of(
                new SeparatorMenuItem(),
                Widgets.item("What if the selected objects were gone?", "Delete", whatIf::removeSelected),
                Widgets.item("Pause training", "", desk.training().paused()),
                Widgets.item("Train now", "G", desk.training()::resume),
                new SeparatorMenuItem()));
        items.addAll(description.menuItems());
    }

    @Override
    public Optional<Node> side() {
        return Optional.of(description.root());
    }

    @Override
    public Optional<Node> bottom() {
        return Optional.of(forest.root());
    }

    @Override
    public List<MenuItem> menuItems() {
        return items;
    }
}
