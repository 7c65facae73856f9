package precon.ui.description;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import precon.picture.DescriptionFigures;
import precon.picture.Item;
import precon.symbolic.Description;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Values;

/** Lays the rule's region, or that of a picked condition, over the scene beside the forest's. */
final class Regions {
    private record Request(DescriptionModel.Seen seen, Description description, boolean picked) {}

    private Regions() {}

    static void show(Desk desk, DescriptionModel model, ObservableValue<Boolean> ruleWanted) {
        ObservableValue<Optional<Request>> request = Values.derived(
                () -> model.seen()
                        .getValue()
                        .flatMap(seen -> model.picked()
                                .getValue()
                                .map(condition -> new Request(seen, new Description(List.of(condition)), true))
                                .or(() -> model.rule()
                                        .getValue()
                                        .filter(rule -> ruleWanted.getValue())
                                        .map(rule -> new Request(seen, rule.description(), false)))),
                model.seen(),
                model.picked(),
                model.rule(),
                ruleWanted);
        Live<List<Item>> figures = desk.live(
                "",
                request,
                (asked, progress) -> asked.seen()
                        .situation()
                        .map(situation -> DescriptionFigures.region(
                                asked.description(),
                                situation,
                                asked.seen().describer().frameIn(asked.seen().scene()),
                                asked.picked() ? asked.description().text() : "rule",
                                asked.picked() ? DescriptionFigures.PICKED : DescriptionFigures.RULE))
                        .orElse(List.of()));
        desk.overlay(figures.latest().map(items -> items.orElse(List.of())));
    }
}
