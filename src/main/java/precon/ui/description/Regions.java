package precon.ui.description;

import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.picture.DescriptionFigures;
import precon.picture.Item;
import precon.relation.Situation;
import precon.symbolic.Description;
import precon.symbolic.Whereabouts;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Values;

/** Lays the rule's region, or that of a picked condition, over the scene beside the forest's. */
final class Regions {
    private record Request(DescriptionModel.Seen seen, Description description, boolean picked, Optional<Box> range) {
        /** A rule says nothing of places far from any scene, so it is drawn only as far as the scenes reach. */
        Box room(Situation situation) {
            Box room = Whereabouts.roomAround(description, situation);
            Vec3 centre = situation.subject().box().centre();
            return range.flatMap(known -> situation.called(seen.describer().destination()).stream()
                            .findFirst()
                            .map(destination ->
                                    known.shiftedBy(destination.box().centre())))
                    .map(known -> known.union(new Box(centre, centre))
                            .grownBy(0.1 * situation.subject().box().size().length()))
                    .map(known -> Box.spanning(
                            known.min().max(room.min()), known.max().min(room.max())))
                    .orElse(room);
        }
    }

    private Regions() {}

    static void show(Desk desk, DescriptionModel model, ObservableValue<Boolean> ruleWanted) {
        ObservableValue<Optional<Request>> request = Values.derived(
                () -> model.seen()
                        .getValue()
                        .flatMap(seen -> model.picked()
                                .getValue()
                                .map(condition ->
                                        new Request(seen, new Description(List.of(condition)), true, Optional.empty()))
                                .or(() -> model.rule()
                                        .getValue()
                                        .filter(rule -> ruleWanted.getValue())
                                        .map(rule -> new Request(
                                                seen,
                                                rule.description(),
                                                false,
                                                rule.analysis().range())))),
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
                                asked.room(situation),
                                asked.seen().describer().frameIn(asked.seen().scene()),
                                asked.picked() ? asked.description().text() : "rule",
                                asked.picked() ? DescriptionFigures.PICKED : DescriptionFigures.RULE))
                        .orElse(List.of()));
        desk.overlay(figures.latest().map(items -> items.orElse(List.of())));
    }
}
