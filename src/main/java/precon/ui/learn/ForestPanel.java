package precon.ui.learn;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.controlsfx.control.SegmentedButton;
import org.kordamp.ikonli.feather.Feather;
import precon.forest.Forest;
import precon.ui.desk.Desk;
import precon.ui.desk.Training;
import precon.ui.state.Values;
import precon.ui.widget.Deck;
import precon.ui.widget.SettingEditor;
import precon.ui.widget.Widgets;

/** The forest's votes, over a choice of the ways to look into it. Each is built when it is first shown. */
final class ForestPanel {
    enum Tab {
        TREES("Trees", "One tree, with this scene's path and each test in words"),
        WHY("Why?", "The reasons for this scene's verdict, merged over all trees"),
        WHERE("Where?", "Where objects would have to be for the skill to run"),
        LEARNED("Learned", "All regions at once, and what the forest leans on"),
        NEXT("Next", "Which scenes to label or check next"),
        COMPARE("Compare", "Pin a model and see what your changes did");

        final String title;
        final String purpose;

        Tab(String title, String purpose) {
            this.title = title;
            this.purpose = purpose;
        }
    }

    private final ObjectProperty<Tab> tab = new SimpleObjectProperty<>(Tab.TREES);
    private final Map<Tab, Node> built = new EnumMap<>(Tab.class);
    private final Desk desk;
    private final TreeChoice choice;
    private final ObservableValue<Optional<Explained>> explained;
    private final Node root;

    ForestPanel(Desk desk) {
        this.desk = desk;
        Training training = desk.training();
        choice = new TreeChoice(desk);
        explained = desk.live("", training.judged().latest(), (judged, progress) -> Explained.of(judged))
                .latest();
        VerdictBanner.addTo(desk, explained);
        tab.subscribe((before, shown) -> choice.releaseNode());

        var content = Widgets.named("forest-tabs", new Deck(desk.jobs()));
        Label waiting = Widgets.named("forest-state", Widgets.hint(""));
        waiting.setMaxWidth(560);
        waiting.textProperty()
                .bind(Values.derived(
                        () -> !training.problem().getValue().isEmpty()
                                ? training.problem().getValue()
                                : training.paused().get() ? "Training is paused." : "Growing the forest...",
                        training.problem(),
                        training.paused()));
        // The first tab is made now, to be styled before there is a forest to wait for.
        content.show(Optional.of(built.computeIfAbsent(tab.get(), this::build)));
        Values.follow(
                () -> content.show(Optional.of(
                        training.latest().getValue().isEmpty()
                                ? waiting
                                : built.computeIfAbsent(tab.get(), this::build))),
                tab,
                training.latest().map(Optional::isEmpty));
        root = Widgets.panel(header(), content);
    }

    Node root() {
        return root;
    }

    ObjectProperty<Tab> tab() {
        return tab;
    }

    private Node header() {
        var tabs = new SegmentedButton();
        for (Tab each : Tab.values()) {
            tabs.getButtons()
                    .add(Widgets.named(
                            "tab-" + each.name().toLowerCase(Locale.ROOT),
                            Widgets.explained(Widgets.option(each.title, each, tab), each.purpose)));
        }
        var strip = new VoteStrip(desk.appearance(), choice, () -> tab.set(Tab.TREES));
        strip.opacityProperty()
                .bind(Values.lasting(desk.training().current().map(Optional::isEmpty))
                        .map(outdated -> outdated ? 0.4 : 1));
        HBox.setHgrow(strip, Priority.ALWAYS);
        Control threshold = SettingEditor.of(desk.session(), Forest.THRESHOLD);
        threshold.setMinWidth(52);
        threshold.setPrefWidth(52);
        Label thresholdTitle =
                Widgets.whole(Widgets.styled(new Label("Threshold"), Styles.TEXT_MUTED, Styles.TEXT_SMALL));
        ToggleButton pause = Widgets.named(
                "pause-training",
                Widgets.iconToggle(
                        Feather.PAUSE,
                        "Pause training, so that edits do not start it",
                        desk.training().paused()));
        desk.training().paused().subscribe((before, paused) -> {
            if (!paused) {
                desk.training().resume();
            }
        });
        HBox header = Widgets.styled(Widgets.header("Forest", thresholdTitle, threshold, pause), "forest-header");
        header.getChildren().addAll(1, List.of(tabs, strip));
        header.setSpacing(8);
        return header;
    }

    private Node build(Tab wanted) {
        Desk own = desk.onlyWhile(tab.isEqualTo(wanted));
        return switch (wanted) {
            case TREES -> new TreesTab(own, choice).root();
            case WHY ->
                new WhyTab(own, explained, place -> {
                            tab.set(Tab.TREES);
                            choice.pick(place.tree(), place.node());
                        })
                        .root();
            case WHERE -> new WhereTab(own).root();
            case LEARNED -> new LearnedTab(own).root();
            case NEXT -> new NextTab(own).root();
            case COMPARE -> new CompareTab(own).root();
        };
    }
}
