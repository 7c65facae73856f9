package precon.ui.sets;

import java.util.function.IntConsumer;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ColorPicker;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Circle;
import javafx.stage.Popup;
import precon.scene.LabelSet;
import precon.ui.widget.Widgets;

/** Offers the label sets' own colours, and any other. */
final class ColourChooser {
    private static final int OFFERED = 10;

    private ColourChooser() {}

    static void show(Node anchor, int present, IntConsumer chosen) {
        var popup = new Popup();
        IntConsumer choose = colour -> {
            popup.hide();
            chosen.accept(colour);
        };
        var colours = new HBox(6);
        for (int index = 0; index < OFFERED; index++) {
            int colour = LabelSet.nthColour(index);
            Button swatch = Widgets.named(
                    "colour-" + index, Widgets.styled(new Button("", new Circle(9, Widgets.colour(colour))), "swatch"));
            swatch.setOnAction(event -> choose.accept(colour));
            colours.getChildren().add(swatch);
        }
        var picker = new ColorPicker(Widgets.colour(present));
        picker.setOnAction(event -> choose.accept(Widgets.rgb(picker.getValue())));
        popup.getContent().add(Widgets.styled(new VBox(8, colours, picker), "chooser"));
        popup.setAutoHide(true);
        Bounds place = anchor.localToScreen(anchor.getLayoutBounds());
        popup.show(anchor.getScene().getWindow(), place.getMaxX(), place.getMinY());
    }
}
