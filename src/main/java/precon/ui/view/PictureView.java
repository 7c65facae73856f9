package precon.ui.view;

import java.nio.IntBuffer;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.animation.PauseTransition;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelBuffer;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.shape.Rectangle;
import javafx.stage.Window;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import precon.geometry.Box;
import precon.picture.Camera;
import precon.picture.Picture;
import precon.render.Frame;
import precon.render.Renderer;
import precon.render.Screen;
import precon.ui.state.Appearance;
import precon.ui.state.Jobs;
import precon.ui.state.Live;
import precon.ui.state.Values;

/** Shows a picture, drawn off the window's thread: roughly while the camera moves, finely once it rests. */
public final class PictureView extends Region {
    private static final Duration REST = Duration.millis(110);

    private record Request(Picture picture, Camera camera, Screen screen) {}

    private final ObjectProperty<Picture> picture = new SimpleObjectProperty<>(Picture.EMPTY);
    private final ObjectProperty<Camera> camera = new SimpleObjectProperty<>(Camera.of(Camera.Preset.OBLIQUE));
    private final ObjectProperty<MouseTool> tool = new SimpleObjectProperty<>(MouseTool.NONE);
    private final ObjectProperty<Optional<Request>> request = new SimpleObjectProperty<>(Optional.empty());
    private final Appearance appearance;
    private final Live<Frame> frame;
    private final ImageView image = new ImageView();
    private final Captions captions = new Captions();
    private final Pane sketch = new Pane();
    private final Navigation navigation = new Navigation(this);
    private final PauseTransition rest = new PauseTransition(REST);
    private @Nullable PixelBuffer<IntBuffer> pixels;
    private Optional<Box> keptInView = Optional.empty();
    private double coveredTop;

    public PictureView(Jobs jobs, Appearance appearance) {
        this.appearance = appearance;
        var renderer = new Renderer();
        frame = jobs.live(
                "",
                jobs.merged(request),
                Values.ALWAYS,
                (wanted, progress) -> renderer.render(wanted.picture(), wanted.camera(), wanted.screen()));
        frame.latest().subscribe(drawn -> drawn.ifPresent(this::present));
        rest.setOnFinished(event -> ask(Screen.Quality.FINE));
        Values.follow(
                this::changed,
                picture,
                camera,
                appearance.dark(),
                appearance.pointSize(),
                appearance.presenting(),
                outputScale());
        layoutBoundsProperty().subscribe(bounds -> {
            setClip(new Rectangle(bounds.getWidth(), bounds.getHeight()));
            keptInView.ifPresent(this::frameBox);
            changed();
        });
        tool.subscribe((before, after) -> before.cancel());
        cursorProperty().bind(tool.map(MouseTool::cursor));
        sketch.setMouseTransparent(true);
        for (Node layer : List.of(image, captions, sketch)) {
            layer.setManaged(false);
            getChildren().add(layer);
        }
        setMinSize(80, 80);
        setPrefSize(640, 480);
        setFocusTraversable(true);
        getStyleClass().add("picture-view");
    }

    public ObjectProperty<Picture> picture() {
        return picture;
    }

    public ObservableValue<Camera> camera() {
        return camera;
    }

    public ObjectProperty<MouseTool> tool() {
        return tool;
    }

    /** The frame on screen. */
    public ObservableValue<Optional<Frame>> frame() {
        return frame.latest();
    }

    /** A sheet over the picture for a tool's lassos and outlines, in the pointer's measure. */
    public Pane sketch() {
        return sketch;
    }

    /** Hears the clicks that no tool used. */
    public void onClick(Consumer<Pointer> action) {
        navigation.onClick(action);
    }

    /** Whether the user has moved the camera since it last framed something. */
    public boolean wasMoved() {
        return keptInView.isEmpty();
    }

    public void moveCamera(Camera moved) {
        keptInView = Optional.empty();
        camera.set(moved);
    }

    /** Shows the whole box, and keeps doing so as the view is resized, until the user moves the camera. */
    public void frameBox(Box box) {
        keptInView = Optional.of(box);
        camera.set(camera.get().framing(box, Math.max(1, getWidth()) / Math.max(1, getHeight())));
    }

    void turnTo(Camera side) {
        camera.set(side);
    }

    public void lookFrom(Camera.Preset preset) {
        camera.set(camera.get().seenFrom(preset));
        frameBox(picture.get().focus());
    }

    private ObservableValue<Number> outputScale() {
        return sceneProperty()
                .flatMap(javafx.scene.Scene::windowProperty)
                .flatMap(Window::renderScaleXProperty)
                .orElse(1);
    }

    private void changed() {
        ask(Screen.Quality.ROUGH);
        rest.playFromStart();
    }

    private void ask(Screen.Quality quality) {
        double scale = outputScale().getValue().doubleValue();
        double pointSize =
                appearance.pointSize().get() * (appearance.presenting().get() ? 1.5 : 1);
        var screen = new Screen(
                (int) Math.ceil(getWidth() * scale),
                (int) Math.ceil(getHeight() * scale),
                scale,
                appearance.backdrop(),
                pointSize,
                quality);
        request.set(Optional.of(new Request(picture.get(), camera.get(), screen))
                .filter(wanted -> screen.width() > 0 && screen.height() > 0));
    }

    private void present(Frame drawn) {
        Screen screen = drawn.screen();
        PixelBuffer<IntBuffer> shown = pixels;
        if (shown == null || shown.getWidth() != screen.width() || shown.getHeight() != screen.height()) {
            shown = new PixelBuffer<>(
                    screen.width(),
                    screen.height(),
                    IntBuffer.allocate(screen.width() * screen.height()),
                    PixelFormat.getIntArgbPreInstance());
            pixels = shown;
            image.setImage(new WritableImage(shown));
            image.setFitWidth(drawn.view().width());
            image.setFitHeight(drawn.view().height());
        }
        shown.updateBuffer(buffer -> {
            buffer.getBuffer().duplicate().clear().put(drawn.pixels());
            return null;
        });
        captions.show(drawn, appearance.presenting().get(), coveredTop);
    }

    /** Keeps captions out from under whatever lies over this much of the view's top. */
    void coverTop(double height) {
        coveredTop = height;
        frame.latest()
                .getValue()
                .ifPresent(drawn -> captions.show(drawn, appearance.presenting().get(), height));
    }
}
