package precon.ui.scenes;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Function;
import javafx.scene.image.Image;
import javafx.scene.image.ImageView;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import precon.picture.Camera;
import precon.picture.Look;
import precon.picture.Picture;
import precon.picture.ScenePicture;
import precon.render.Frame;
import precon.render.Renderer;
import precon.render.Screen;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.state.Jobs;
import precon.work.Memo;

/** Draws small pictures of scenes, one at a time, and only those that a row still waits for. */
public final class Thumbnails {
    static final int WIDTH = 72;
    static final int HEIGHT = 48;
    private static final int SCALE = 2;

    /** What a thumbnail depends on. */
    public record Subject(List<LabelSet> labelSets, Scene scene, Screen.Backdrop backdrop) {
        public Subject {
            scene = scene.withName("").withVerdict(Verdict.UNLABELLED);
        }
    }

    private final Jobs jobs;
    private final Function<Subject, Picture> pictures;
    private final Renderer renderer = new Renderer();
    private final Memo<Subject, Image> drawn = new Memo<>(600);
    private final Map<ImageView, Subject> waiting = new LinkedHashMap<>();
    private boolean drawing;

    Thumbnails(Jobs jobs) {
        this(
                jobs,
                subject -> ScenePicture.of(
                        subject.labelSets(), subject.scene(), Look.PLAIN.withColouring(Look.Colouring.OBJECT)));
    }

    public Thumbnails(Jobs jobs, Function<Subject, Picture> pictures) {
        this.jobs = jobs;
        this.pictures = pictures;
    }

    public void show(Subject subject, ImageView view) {
        Image known = drawn.find(subject);
        view.setImage(known);
        if (known == null) {
            waiting.put(view, subject);
            drawNext();
        } else {
            waiting.remove(view);
        }
    }

    private void drawNext() {
        if (!drawing && !waiting.isEmpty()) {
            drawing = true;
            Subject subject = waiting.values().iterator().next();
            // A scene that cannot be drawn is reported when it is opened, so its thumbnail just stays blank.
            jobs.run(
                    "",
                    progress -> draw(subject),
                    image -> deliver(subject, image),
                    failure -> deliver(subject, new WritableImage(1, 1)));
        }
    }

    private void deliver(Subject subject, Image image) {
        drawn.keep(subject, image);
        waiting.forEach((view, wanted) -> {
            if (wanted.equals(subject)) {
                view.setImage(image);
            }
        });
        waiting.values().removeIf(subject::equals);
        drawing = false;
        drawNext();
    }

    private Image draw(Subject subject) {
        Picture scene = pictures.apply(subject);
        Camera camera = Camera.of(Camera.Preset.OBLIQUE).framing(scene.focus(), (double) WIDTH / HEIGHT);
        var screen = new Screen(SCALE * WIDTH, SCALE * HEIGHT, 1, subject.backdrop(), 1, Screen.Quality.ROUGH);
        Frame frame =
                renderer.render(new Picture(scene.items(), scene.focus(), OptionalDouble.empty()), camera, screen);
        var image = new WritableImage(screen.width(), screen.height());
        image.getPixelWriter()
                .setPixels(
                        0,
                        0,
                        screen.width(),
                        screen.height(),
                        PixelFormat.getIntArgbPreInstance(),
                        frame.pixels(),
                        screen.width());
        return image;
    }
}
