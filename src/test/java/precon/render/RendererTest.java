package precon.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.HashMap;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.Sketches;
import precon.cloud.PointCloud;
import precon.cloud.Surface;
import precon.geometry.Axis;
import precon.geometry.Pose;
import precon.geometry.Rotation;
import precon.geometry.Vec3;
import precon.picture.Camera;
import precon.picture.Item;
import precon.picture.Picture;
import precon.picture.Projection;
import precon.scene.SolidShape;
import precon.solid.Form;
import precon.solid.Triangles;

class RendererTest {
    private static final Screen.Backdrop BLACK = new Screen.Backdrop(0, 0);
    private static final Camera FROM_THE_FRONT = Camera.lookingFrom(new Vec3(-3, 0, 0), Vec3.ZERO, 0.6);

    private static Screen screen(double scale) {
        return new Screen((int) (160 * scale), (int) (120 * scale), scale, BLACK, 1, Screen.Quality.COMPLETE);
    }

    private static Frame render(Camera camera, Screen screen, Item... items) {
        return new Renderer().render(Picture.EMPTY.with(List.of(items)), camera, screen);
    }

    private static Item dots(PointCloud cloud, Pose pose) {
        return new Item.Points("dots", cloud, pose, 0, null, point -> 0xFFFFFF, null, 1, false);
    }

    private static Item slab(String tag, double x, int colour, double opacity) {
        return new Item.Solid(
                tag, Form.BOX, new Vec3(0.1, 0.5, 0.5), Pose.at(new Vec3(x, 0, 0)), colour, opacity, false);
    }

    private static int middle(Frame frame) {
        return frame.pixels().get(62 * 160 + 85) & 0xFFFFFF;
    }

    @Test
    void eachPixelHoldsTheNearestPointThatFallsInIt() {
        PointCloud cloud = Sketches.randomCloud(1, 30_000);
        var pose = new Pose(new Vec3(512_345, 5_412_344, 200), Rotation.ofVector(new Vec3(0.4, 1, -2)));
        Frame frame = render(
                Camera.lookingFrom(pose.position().plus(new Vec3(-1.5, 0.7, 0.6)), pose.position(), 0.6),
                screen(1),
                dots(cloud, pose));
        var nearest = new HashMap<List<Integer>, Vec3>();
        for (int point = 0; point < cloud.size(); point++) {
            Vec3 at = frame.view().project(pose.apply(cloud.position(point)));
            if (at.x() >= 0 && at.y() >= 0 && at.x() < 160 && at.y() < 120) {
                nearest.merge(
                        List.of((int) at.x(), (int) at.y()), at.with(Axis.X, point), (a, b) -> a.z() < b.z() ? a : b);
            }
        }

        long wrong = nearest.entrySet().stream()
                .filter(pixel ->
                        frame.pick(pixel.getKey().get(0) + 0.5, pixel.getKey().get(1) + 0.5)
                                        .map(Pick::point)
                                        .orElse(-1)
                                != (int) pixel.getValue().x())
                .count();
        assertThat(nearest).hasSizeGreaterThan(8000);
        // Rounding moves a point that lies on a pixel's edge.
        assertThat(wrong).isLessThan(8);
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2})
    void aPointIsPickedWhereItIsSeenAtAnyScale(double scale) {
        PointCloud cloud = PointCloud.of(IntStream.range(0, 25)
                .mapToObj(i -> new Vec3(0, 0.173 * (i % 5) - 0.3, 0.151 * Math.floorDiv(i, 5) - 0.3))
                .toList());
        Frame frame = render(FROM_THE_FRONT, screen(scale), dots(cloud, Pose.IDENTITY));

        for (int point = 0; point < cloud.size(); point++) {
            Vec3 at = frame.view().project(cloud.position(point));
            assertThat(frame.pick(at.x(), at.y()).map(Pick::point)).contains(point);
        }
    }

    @Test
    void aSampledSurfaceHasNoHolesAndItsTrueDepth() {
        Surface ball = new SolidShape(SolidShape.Kind.SPHERE, Vec3.all(1), List.of()).surface();
        Frame frame = render(
                FROM_THE_FRONT,
                screen(4),
                new Item.Points(
                        "ball",
                        ball.cloud(),
                        Pose.IDENTITY,
                        ball.spacing(),
                        ball.normals(),
                        point -> 0xFFFFFF,
                        null,
                        1,
                        false));

        for (double x = 62; x < 98; x += 0.25) {
            for (double y = 42; y < 78; y += 0.25) {
                assertThat(frame.view()
                                .pointAt(x + 0.125, y + 0.125, frame.depthAt(x, y))
                                .length())
                        .isCloseTo(0.5, within(0.02));
            }
        }
    }

    @Test
    void aSeeThroughRegionTintsOnlyWhatIsBehindIt() {
        int plain = middle(render(FROM_THE_FRONT, screen(1), slab("wall", 0, 0xFF0000, 1)));
        Frame regionInFront =
                render(FROM_THE_FRONT, screen(1), slab("wall", 0, 0xFF0000, 1), slab("region", -0.5, 0x0000FF, 0.3));
        Frame regionBehind =
                render(FROM_THE_FRONT, screen(1), slab("wall", 0, 0xFF0000, 1), slab("region", 0.5, 0x0000FF, 0.3));

        assertThat(middle(regionBehind)).isEqualTo(plain);
        assertThat(middle(regionInFront) & 0xFF).isGreaterThan(60);
        assertThat(middle(regionInFront) >> 16).isBetween(40, (plain >> 16) - 40);
        assertThat(regionInFront.pick(85, 62).orElseThrow().tag()).isEqualTo("wall");
        assertThat(regionInFront.pick(85, 62).orElseThrow().position().x()).isCloseTo(-0.05, within(1e-4));
    }

    @Test
    void aSolidAroundTheEyeIsCutOffAndStillDrawn() {
        Frame frame = render(
                FROM_THE_FRONT,
                screen(1),
                new Item.Solid(
                        "floor", Form.BOX, new Vec3(100, 100, 0.1), Pose.at(new Vec3(0, 0, -0.55)), 0xFFFFFF, 1, false),
                new Item.Line(new Vec3(-9, 0.1, 0), new Vec3(9, 0.1, 0), 0xFFFFFF, 1));

        assertThat(frame.pick(80.5, 110.5).orElseThrow().position().z()).isCloseTo(-0.5, within(1e-3));
        assertThat(frame.pick(80, 10)).isEmpty();
    }

    @Test
    void roundSolidsStandAlongZAndTheConeEndsInItsTip() {
        for (Form form : List.of(Form.CYLINDER, Form.CONE, Form.RING)) {
            Triangles triangles = Triangles.of(form);
            List<Vec3> corners = IntStream.range(0, 3 * triangles.count())
                    .mapToObj(i -> triangles.corner(i / 3, i % 3))
                    .toList();
            assertThat(corners)
                    .as(form.name())
                    .allMatch(corner -> corner.with(Axis.Z, 0).length()
                            <= (form == Form.CONE ? 0.5 * (0.5 - corner.z()) : 0.5) + 0.01);
        }
    }

    @Test
    void zoomingKeepsThePointUnderThePointer() {
        var point = new Vec3(0.2, 0.3, -0.1);
        Vec3 before = new Projection(FROM_THE_FRONT, 160, 120).project(point);
        Vec3 after = new Projection(FROM_THE_FRONT.zoomedAt(point, 0.4), 160, 120).project(point);

        assertThat(after.minus(before).with(Axis.Z, 0).length()).isLessThan(1e-9);
        assertThat(after.z()).isCloseTo(0.4 * before.z(), within(1e-9));
    }
}
