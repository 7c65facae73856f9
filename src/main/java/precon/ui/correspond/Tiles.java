package precon.ui.correspond;

import atlantafx.base.theme.Styles;
import java.util.List;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import precon.picture.Item;
import precon.picture.Look;
import precon.picture.Picture;
import precon.picture.ScenePicture;
import precon.render.Screen;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.scenes.Thumbnails;
import precon.ui.widget.Widgets;

/** Small pictures of objects in their true colours. */
final class Tiles {

    private final Thumbnails thumbnails;

    Tiles(Desk desk) {

        thumbnails = new Thumbnails(desk.jobs(), subject -> {
            Picture picture = ScenePicture.of(List.of(), subject.scene(), Look.PLAIN.withColouring(Look.Colouring.RGB));

            return new Picture(
                    picture.items().stream()
                            .filter(item -> !(item instanceof Item.Line))
                            .toList(),
                    picture.focus(),
                    picture.ground());
        });
    }

    /** Without objects it says "missing". */
    Node of(Scene scene, List<String> names, double width, double height, String badge, String tooltip) {
        var content = new StackPane();
        List<SceneObject> objects = names.stream()
                .flatMap(name -> scene.object(name).stream())
                .map(object -> SceneObject.of("object", "", object.shape(), object.pose()))
                .toList();
        if (objects.isEmpty()) {
            content.getChildren().add(Widgets.styled(new Label("missing"), Styles.TEXT_SMALL, Styles.TEXT_MUTED));
        } else {
            var image = new ImageView();
            image.setFitWidth(width - 4);
            image.setFitHeight(height - 4);
            image.setPreserveRatio(true);
            // Black and white things both show on a middle grey, in either theme.
            thumbnails.show(
                    new Thumbnails.Subject(
                            List.of(),
                            Scene.of("", Verdict.UNLABELLED, objects),
                            new Screen.Backdrop(0x59616E, 0x59616E)),
                    image);
            content.getChildren().add(image);
        }
        if (!badge.isEmpty()) {
            Label mark = Widgets.styled(new Label(badge), "tile-badge");
            StackPane.setAlignment(mark, Pos.TOP_RIGHT);
            content.getChildren().add(mark);
        }
        content.setPrefSize(width - 4, height - 4);
        Label tile = Widgets.explained(Widgets.styled(new Label("", content), "tile"), tooltip);
        tile.setMinSize(width, height);
        tile.setMaxSize(width, height);
        return tile;
    }
}
