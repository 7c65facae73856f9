package precon.ui.label;

import atlantafx.base.theme.Styles;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import precon.scene.Scene;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.Words;
import precon.workbench.FindObjects;

/** Finding the objects of scans, and correcting them by hand. */
final class ObjectsPanel {
    private final Labelling labelling;
    private final List<MenuItem> menuItems = new ArrayList<>();
    private final VBox root;

    ObjectsPanel(Desk desk, Runnable reveal) {
        labelling = new Labelling(desk);
        Node finding = finding(desk);
        Node commands = commands(desk.session());
        var tools = new ToolBox(labelling, reveal);
        menuItems.add(new SeparatorMenuItem());
        menuItems.addAll(tools.menuItems());

        Node list = new ObjectList(labelling).root();
        VBox.setVgrow(list, Priority.ALWAYS);
        root = Widgets.styled(
                new VBox(6, finding, tools.root(), list, tools.brushRow(), commands, new ClipBar(labelling).root()),
                "column");
        root.setMinHeight(0);
    }

    Node root() {
        return root;
    }

    List<MenuItem> menuItems() {
        return menuItems;
    }

    private Node finding(Desk desk) {
        Session session = desk.session();
        Button one = command(
                "Find objects",
                "O",
                "Find this scan's table and objects anew. Those that are locked or have a role stay",
                labelling::find);
        Button all = command(
                "Find in all",
                "Shift+O",
                "Find the table and the objects in every scan that has none yet",
                labelling::findInAll);
        one.disableProperty()
                .bind(session.scene().map(scene -> scene.map(Scene::scan).isEmpty()));
        desk.whileShown(session.skill()).subscribe(skill -> {
            long raw = skill.scenes().stream().filter(FindObjects::isRaw).count();
            all.setText("Find in " + Words.count(raw, "raw scan"));
            all.setVisible(raw > 0);
        });
        menuItems.add(new SeparatorMenuItem());
        return Widgets.row(one, Widgets.styled(all, Styles.ACCENT));
    }

    private Node commands(Session session) {
        ObservableValue<Integer> selected = session.selection().objects().map(Set::size);
        Button merge = command("Merge", "M", "Make one object of the selected ones", labelling::merge);
        Button split = command("Split", "Y", "Part the selected object at its gaps or creases", labelling::split);
        Button delete = command(
                "Delete", "Delete", "Delete the selected objects. A scan keeps their points", labelling::delete);
        Button hide = command("Hide", "H", "Hide the selected objects; with none selected, show all", labelling::hide);
        Button isolate = command("Isolate", "I", "Show only the selected objects, or all again", labelling::isolate);
        menuItems.add(Widgets.item("Lock or unlock", "Shift+L", labelling::lock));
        menuItems.add(Widgets.item("Select the others", "Shift+I", labelling::selectOthers));
        menuItems.add(Widgets.item("Rename object...", "Shift+R", labelling::rename));
        merge.disableProperty().bind(selected.map(count -> count < 2));
        Stream.of(split, delete, isolate)
                .forEach(button -> button.disableProperty().bind(selected.map(count -> count == 0)));
        Values.follow(
                () -> {
                    boolean anyHidden = !session.selection().hidden().get().isEmpty();
                    hide.setText(selected.getValue() == 0 && anyHidden ? "Show all" : "Hide");
                    hide.setDisable(selected.getValue() == 0 && !anyHidden);
                },
                selected,
                session.selection().hidden());
        return new FlowPane(4, 4, merge, split, delete, hide, isolate);
    }

    private Button command(String title, String key, String purpose, Runnable action) {
        menuItems.add(Widgets.item(title, key, action));
        return Widgets.named(
                "label-" + title.toLowerCase(Locale.ROOT).replace(' ', '-'),
                Widgets.button(title, purpose + " (" + key + ")", action));
    }
}
