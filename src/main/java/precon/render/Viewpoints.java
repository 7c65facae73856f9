package precon.render;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import precon.picture.Camera;
import precon.picture.Picture;
import precon.scene.Scene;
import precon.scene.SceneObject;

/** Finds the side from which things hide each other least, by trying a few in small. */
public final class Viewpoints {
    private static final Screen SKETCH = new Screen(72, 48, 1, Screen.Backdrop.DARK, 1, Screen.Quality.ROUGH);

    /** Degrees from the usual oblique view, the least surprising first. */
    private static final List<Integer> TURNS = List.of(0, 76, -104, 180);

    /** How much more another side must show, so that the usual one is not left for a trifle. */
    private static final double GAIN_NEEDED = 1.1;

    private Viewpoints() {}

    /** An oblique camera, still to be framed. */
    public static Camera clearest(Picture picture, Scene scene) {
        List<String> named = scene.objects().stream()
                .filter(object -> !object.isTable() && !object.roles().isEmpty())
                .map(SceneObject::name)
                .toList();
        var plain = new Picture(picture.items(), picture.focus(), OptionalDouble.empty());
        var renderer = new Renderer();
        Camera best = Camera.of(Camera.Preset.OBLIQUE);
        double mostSeen = 0;
        for (int degrees : named.size() < 2 ? List.<Integer>of() : TURNS) {
            Camera camera = Camera.of(Camera.Preset.OBLIQUE)
                    .orbited(Math.toRadians(degrees), 0)
                    .framing(picture.focus(), 1.5);
            Frame frame = renderer.render(plain, camera, SKETCH);
            Map<String, Long> pixels = IntStream.range(0, SKETCH.width() * SKETCH.height())
                    .boxed()
                    .flatMap(pixel -> frame.pick(pixel % SKETCH.width(), Math.floorDiv(pixel, SKETCH.width())).stream())
                    .collect(Collectors.groupingBy(Pick::tag, Collectors.counting()));
            double seen = Math.exp(named.stream()
                    .mapToDouble(name -> Math.log(1.0 + pixels.getOrDefault(name, 0L)))
                    .average()
                    .orElseThrow());
            if (seen > GAIN_NEEDED * mostSeen) {
                mostSeen = seen;
                best = camera;
            }
        }
        return best;
    }

    /** A scan has only the side that its sensor saw. */
    public static Optional<Camera> ofSensor(Picture picture, Scene scene) {
        return Optional.ofNullable(scene.scan())
                .flatMap(scan -> scan.cloud()
                        .surface()
                        .cloud()
                        .viewpoint()
                        .map(sensor -> scan.pose().apply(sensor.position())))
                .map(sensor -> Camera.lookingFrom(
                        sensor,
                        picture.focus().centre(),
                        Camera.of(Camera.Preset.OBLIQUE).verticalField()));
    }
}
