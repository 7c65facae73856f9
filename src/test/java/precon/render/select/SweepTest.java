package precon.render.select;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import precon.cloud.PointSet;
import precon.geometry.Vec3;
import precon.picture.Camera;
import precon.picture.Look;
import precon.picture.ScenePicture;
import precon.render.Frame;
import precon.render.Renderer;
import precon.render.Screen;
import precon.scene.Scene;
import precon.segment.objects.Pieces;
import precon.segment.objects.Staged;

class SweepTest {
    private static final Staged.Shot SHOT = new Staged()
            .box(Vec3.ZERO, new Vec3(0.06, 0.1, 0.12), 0.3, 0xCC3333)
            .ball(new Vec3(0, 0.2, 0.03), 0.03, 0x33CC33)
            .shoot(new Vec3(-0.6, 0, 0.5), 240);
    private static final Scene SCENE = SHOT.scene("s");
    private static final double ALL = Double.POSITIVE_INFINITY;

    private static Frame frame(Vec3 eye, double scale) {
        return new Renderer()
                .render(
                        ScenePicture.of(List.of(), SCENE, Look.PLAIN),
                        Camera.lookingFrom(eye, Vec3.ZERO, 0.6),
                        Screen.still((int) (400 * scale), (int) (300 * scale), scale, Screen.Backdrop.DARK));
    }

    private static Vec3 world(int point) {
        return SHOT.camera().apply(SHOT.cloud().position(point));
    }

    private static PointSet where(Predicate<Vec3> test) {
        return PointSet.where(SHOT.cloud().size(), point -> test.test(world(point)));
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2})
    void anOutlineTakesExactlyThePointsDrawnInPixelsInsideIt(double scale) {
        var random = new Random(4);
        Frame frame = frame(new Vec3(-0.4, -0.5, 0.4), scale);
        for (int trial = 0; trial < 10; trial++) {
            List<Stencil.Spot> outline = Stream.generate(
                            () -> new Stencil.Spot(random.nextDouble() * 500 - 50, random.nextDouble() * 400 - 50))
                    .limit(3 + trial)
                    .toList();
            var path = new java.awt.geom.Path2D.Double();
            path.moveTo(outline.get(0).x(), outline.get(0).y());
            outline.forEach(corner -> path.lineTo(corner.x(), corner.y()));

            assertThat(new Sweep(frame, SCENE.scan(), true, -ALL, ALL).inside(outline))
                    .isEqualTo(where(point -> {
                        Vec3 at = frame.view().project(point);
                        return at.x() >= 0
                                && at.x() < 400
                                && at.y() >= 0
                                && at.y() < 300
                                && path.contains(
                                        (Math.floor(at.x() * scale) + 0.5) / scale,
                                        (Math.floor(at.y() * scale) + 0.5) / scale);
                    }));
        }
    }

    @ParameterizedTest
    @ValueSource(doubles = {1, 1.5, 2})
    void whatIsHiddenIsTakenOnlyThrough(double scale) {
        // From here the box stands before the ball.
        Frame frame = frame(new Vec3(0, -0.7, 0.12), scale);
        List<Stencil.Spot> all = List.of(new Stencil.Spot(0, 0), new Stencil.Spot(900, 0), new Stencil.Spot(0, 900));
        PointSet ball = Pieces.byLabel(SHOT.truth()).get(3);
        PointSet top = where(point -> point.z() > 0.119);

        assertThat(ball.without(new Sweep(frame, SCENE.scan(), true, -ALL, ALL).inside(all))
                        .size())
                .isZero();
        assertThat(new Sweep(frame, SCENE.scan(), true, 0.119, ALL).inside(all)).isEqualTo(top);
        assertThat(new Sweep(frame(new Vec3(-0.6, 0, 0.5), scale), SCENE.scan(), false, -ALL, ALL)
                        .inside(all)
                        .intersection(ball))
                .isEqualTo(ball);
        PointSet fromBelow =
                new Sweep(frame(new Vec3(0.1, 0.3, -0.9), scale), SCENE.scan(), false, -ALL, ALL).inside(all);
        assertThat(fromBelow.size()).isGreaterThan(1000);
        assertThat(fromBelow.intersection(top).size()).isLessThan(top.size() * 9 / 10);
    }

    @Test
    void aBrushTakesThePointsInItsBalls() {
        List<Vec3> centres = List.of(new Vec3(0, 0, 0.12), new Vec3(0, 0.2, 0.05));

        assertThat(new Sweep(frame(new Vec3(-0.5, -0.4, 0.5), 1.5), SCENE.scan(), true, -ALL, ALL)
                        .within(centres, 0.04))
                .isEqualTo(where(point -> centres.stream().anyMatch(centre -> centre.distanceTo(point) <= 0.04)));
    }
}
