package precon.ui.view;

import java.util.ArrayList;
import java.util.List;
import javafx.scene.Group;
import javafx.scene.control.Label;
import javafx.scene.shape.Circle;
import javafx.scene.shape.Line;
import precon.render.Frame;
import precon.ui.widget.Widgets;

/** A frame's captions, as labels over it. */
final class Captions extends Group {
    private final List<Label> labels = new ArrayList<>();
    private final Group leaders = new Group();

    Captions() {
        setMouseTransparent(true);
        getChildren().add(leaders);
    }

    void show(Frame frame, boolean large, double topMargin) {
        double height = large ? 30 : 22;
        List<Frame.Placed> placed = frame.captions(text -> 26 + text.length() * height * 0.3, height, topMargin);
        leaders.getChildren().clear();
        for (Frame.Placed at : placed) {
            var leader = new Line(at.x(), at.y() - 4, at.spotX(), at.spotY());
            leader.setStroke(Widgets.colour(at.caption().colour()));
            leaders.getChildren().add(leader);
        }
        while (labels.size() < placed.size()) {
            var label = new Label("", new Circle(4));
            label.getStyleClass().add("caption-chip");
            labels.add(label);
            getChildren().add(label);
        }
        for (int index = 0; index < labels.size(); index++) {
            Label label = labels.get(index);
            label.setVisible(index < placed.size());
            if (label.isVisible()) {
                Frame.Placed at = placed.get(index);
                label.setText(at.caption().text());
                ((Circle) label.getGraphic())
                        .setFill(Widgets.colour(at.caption().colour()));
                label.applyCss();
                double width = label.prefWidth(-1);
                label.relocate(
                        Math.rint(Math.max(0, Math.min(frame.view().width() - width, at.x() - width / 2))),
                        Math.rint(at.y() - height));
            }
        }
    }
}
