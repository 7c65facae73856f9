package precon.ui.description;

import atlantafx.base.theme.Styles;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.paint.Color;
import precon.picture.ScenePicture;
import precon.relation.Fact;
import precon.relation.Family;
import precon.relation.Party;
import precon.relation.Relation;
import precon.relation.Situation;
import precon.symbolic.Condition;
import precon.symbolic.OneOf;
import precon.ui.desk.Desk;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;

/** The subject against one other object: three projections, three pairs of interval bars, and the true predicates. */
final class PairView {
    private final Desk desk;
    private final DescriptionModel model;
    private final Map<Family, ProjectionView> views = new EnumMap<>(Family.class);
    private final Map<Family, Button> predicates = new EnumMap<>(Family.class);
    private final ComboBox<String> against =
            Widgets.named("description-against", Widgets.choice(List.<String>of(), name -> name));
    private final StringProperty wanted = new SimpleStringProperty("");
    private final VBox root;
    private boolean showing;

    PairView(Desk desk, DescriptionModel model) {
        this.desk = desk;
        this.model = model;
        var grid = new GridPane(6, 2);
        for (Family family : Family.values()) {
            Button predicate = Widgets.styled(Widgets.button("", "", () -> {}), "predicate");
            predicates.put(family, Widgets.named("predicate-" + family.letters(), predicate));
        }
        for (int index = 0; index < Family.OF_PAIRS.size(); index++) {
            Family family = Family.OF_PAIRS.get(index);
            var view = new ProjectionView(family);
            views.put(family, view);
            grid.add(view, index / 2, index % 2);
        }
        for (int column = 0; column < 3; column++) {
            var share = new ColumnConstraints();
            share.setPercentWidth(100.0 / 3);
            grid.getColumnConstraints().add(share);
            HBox names =
                    Widgets.row(button(Family.OF_PAIRS.get(2 * column)), button(Family.OF_PAIRS.get(2 * column + 1)));
            names.setSpacing(2);
            names.setAlignment(Pos.CENTER);
            grid.add(names, column, 2);
        }
        Widgets.explained(
                against,
                "The object that the boxes below set the subject against. Picking one in the view chooses it too.");
        against.valueProperty().subscribe((before, chosen) -> {
            if (!showing && chosen != null) {
                wanted.set(chosen);
            }
        });
        Label lead = Widgets.whole(Widgets.styled(new Label("Against"), Styles.TEXT_MUTED));
        root = new VBox(4, Widgets.row(lead, against, Widgets.spacer(), button(Family.ORIENTATION)), grid);
        desk.session()
                .selection()
                .objects()
                .subscribe(names -> situation().stream()
                        .flatMap(situation -> situation.others().stream())
                        .filter(other -> names.contains(other.object().name()))
                        .findFirst()
                        .ifPresent(other -> wanted.set(other.argument())));
        model.picked()
                .subscribe(picked -> picked.map(Condition::other)
                        .filter(other -> !other.isEmpty())
                        .ifPresent(wanted::set));
        Values.follow(this::show, model.seen(), model.rule(), model.picked(), wanted);
    }

    Node root() {
        return root;
    }

    private Button button(Family family) {
        return Objects.requireNonNull(predicates.get(family));
    }

    private Optional<Situation> situation() {
        return model.seen().getValue().flatMap(DescriptionModel.Seen::situation);
    }

    private void show() {
        Optional<Situation> shown =
                situation().filter(situation -> !situation.others().isEmpty());
        root.setVisible(shown.isPresent());
        root.setManaged(shown.isPresent());
        shown.ifPresent(situation -> {
            Party other = situation.called(wanted.get()).stream()
                    .findFirst()
                    .orElse(situation.others().get(0));
            showing = true;
            List<String> names =
                    situation.others().stream().map(Party::argument).toList();
            if (!names.equals(against.getItems())) {
                against.getItems().setAll(names);
            }
            against.setValue(other.argument());
            showing = false;
            views.values()
                    .forEach(view -> view.show(
                            situation.subject().box(), colour(situation.subject()), other.box(), colour(other)));
            for (Fact fact : situation.facts()) {
                if (fact.other().isEmpty() || fact.other().equals(other.argument())) {
                    show(fact, other);
                }
            }
        });
    }

    private void show(Fact fact, Party other) {
        Relation relation = fact.relation();
        OneOf condition = OneOf.of(fact);
        boolean breaks = model.rule().getValue().stream()
                .flatMap(rule -> rule.description().conditions().stream())
                .anyMatch(needed -> needed instanceof OneOf oneOf
                        && oneOf.family() == relation.family()
                        && (oneOf.other().isEmpty() || other.answersTo(oneOf.other()))
                        && !oneOf.allows(relation));
        Button button = button(relation.family());
        button.setText(relation.name());
        Widgets.explained(
                button,
                fact.text() + ": " + model.inWords(condition) + (breaks ? ". This breaks the rule" : "")
                        + ".\nClick to see where, and in which scenes, it holds.");
        button.pseudoClassStateChanged(Marks.BROKEN, breaks);
        button.pseudoClassStateChanged(Marks.PICKED, model.picked().getValue().equals(Optional.of(condition)));
        button.setOnAction(event -> model.toggle(condition));
    }

    private Color colour(Party party) {
        return Widgets.colour(ScenePicture.colourOf(
                desk.session().skill().getValue().labelSets(),
                model.seen().getValue().orElseThrow().scene(),
                party.object()));
    }
}
