package precon.ui.correspond;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.label.Arranging;
import precon.label.Correspondences;
import precon.label.Proposal;
import precon.picture.Figures;
import precon.picture.Item;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Values;

/** Shows the open scene's proposals in the 3D view, as boxes with a question mark. */
final class ProposalMarks {
    private record Request(Scene scene, List<Proposal> proposals, List<LabelSet> sets) {}

    private ProposalMarks() {}

    static void show(Desk desk, ObservableValue<Correspondences> grid) {
        ObservableValue<Optional<Scene>> shown = desk.session().arrangement();
        Live<List<Item>> marks = desk.live(
                "",
                Values.derived(
                        () -> shown.getValue()
                                .map(scene -> new Request(
                                        scene,
                                        grid.getValue().proposalsIn(scene.name()),
                                        grid.getValue().sets())),
                        shown,
                        grid),
                (request, progress) -> marks(request));
        desk.overlay(marks.current().map(items -> items.orElse(List.of())));
    }

    private static List<Item> marks(Request request) {
        var items = new ArrayList<Item>();
        for (LabelSet set : request.sets) {
            for (Proposal proposal : request.proposals) {
                if (proposal.role().equals(set.name())) {
                    Box box = Arranging.bounds(request.scene, proposal.objects());
                    items.addAll(Figures.edges(box, Pose.IDENTITY, set.colour(), 1));
                    items.add(
                            new Item.Caption(box.centre().with(Axis.Z, box.max().z()), set.name() + "?", set.colour()));
                }
            }
        }
        return items;
    }
}
