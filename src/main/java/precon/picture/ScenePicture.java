package precon.picture;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.cloud.CloudRef;
import precon.cloud.Columns;
import precon.cloud.PointCloud;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;
import precon.scene.CloudShape;
import precon.scene.LabelSet;
import precon.scene.PieceShape;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.scene.Shape;
import precon.scene.SolidShape;
import precon.solid.Form;

/** Turns a scene into a picture. It reads clouds, so not on the window's thread. */
public final class ScenePicture {
    /** Up to this size a cloud's points are large enough on screen to be worth estimating normals for. */
    private static final int SMALL_CLOUD = 50_000;

    private static final int SPARSE_CLOUD = 3000;

    private final List<LabelSet> labelSets;
    private final Scene scene;
    private final Look look;
    private final PointPaint paint;

    private ScenePicture(List<LabelSet> labelSets, Scene scene, Look look, Box whole) {
        this.labelSets = labelSets;
        this.scene = scene;
        this.look = look;
        paint = new PointPaint(look, whole);
    }

    public static Picture of(List<LabelSet> labelSets, Scene scene, Look look) {
        Box focus = Framing.focus(scene);
        var maker = new ScenePicture(labelSets, scene, look, focus);
        var items = new ArrayList<Item>();
        Scan scan = scene.scan();
        if (scan != null && !look.hidden().contains(Look.BACKDROP)) {
            items.add(maker.backdrop(scan));
        }
        scene.objects().stream()
                .filter(object -> !look.hidden().contains(object.name()))
                .forEach(object -> items.addAll(maker.object(object)));
        Optional<SceneObject> table =
                scene.objects().stream().filter(SceneObject::isTable).findFirst();
        if (table.isEmpty() && scan == null) {
            items.addAll(Figures.floorGrid(Framing.floorOf(focus), Rgb.NEUTRAL));
        }
        return new Picture(
                items,
                focus,
                table.filter(object -> scan == null).stream()
                        .mapToDouble(object -> object.bounds().max().z())
                        .findFirst());
    }

    /** An object as a see-through shape of one colour. */
    public static List<Item> ghost(SceneObject object, int colour, double opacity) {
        if (object.shape() instanceof SolidShape solid) {
            return solids("", solid, object.pose(), colour, opacity / 2, false);
        }
        return List.of(points("", object.shape(), object.pose(), point -> colour, null, opacity, false));
    }

    /** Its label set's colour; clutter is grey, except in a scan, where one must tell neighbours apart. */
    public static int colourOf(List<LabelSet> labelSets, Scene scene, SceneObject object) {
        int withoutRole = scene.scan() == null
                ? Rgb.NEUTRAL
                : unclaimedColour(labelSets, object.name().hashCode());
        return labelSets.stream()
                .filter(set -> set.name().equals(object.role()))
                .mapToInt(LabelSet::colour)
                .findFirst()
                .orElse(withoutRole);
    }

    private static int unclaimedColour(List<LabelSet> labelSets, int index) {
        int[] free = IntStream.range(0, 10)
                .map(LabelSet::nthColour)
                .filter(colour -> labelSets.stream().noneMatch(set -> set.colour() == colour))
                .toArray();
        return free.length < 3 ? LabelSet.nthColour(index) : free[Math.floorMod(index, free.length)];
    }

    private Item backdrop(Scan scan) {
        var taken = new BitSet();
        for (SceneObject object : scene.objects()) {
            if (object.shape() instanceof PieceShape piece && piece.scan().equals(scan.cloud())) {
                taken.or(piece.points().toBits());
            }
        }
        PointCloud cloud = scan.cloud().surface().cloud();
        IntPredicate unclipped = paint.unclipped(cloud, scan.pose());
        IntPredicate free = point -> !taken.get(point);
        IntPredicate shown = taken.isEmpty() ? unclipped : unclipped == null ? free : free.and(unclipped);
        IntUnaryOperator colours =
                look.colouring() == Look.Colouring.HEIGHT ? paint.byHeight(cloud, scan.pose()) : cloud::colour;
        return points(
                Look.BACKDROP,
                new CloudShape(scan.cloud()),
                scan.pose(),
                paint.patched(Look.BACKDROP, cloud.size(), colours),
                shown,
                1,
                false);
    }

    private List<Item> object(SceneObject object) {
        int colour = colourOf(labelSets, scene, object);
        boolean outlined = look.outlined().contains(object.name());
        var items = new ArrayList<Item>();
        if (object.shape() instanceof SolidShape solid) {
            int shade = look.colouring() == Look.Colouring.HEIGHT
                    ? Rgb.scale(paint.heightShare(object.centre().z()))
                    : Rgb.mix(colour, 0xFFFFFF, 0.15);
            items.addAll(solids(object.name(), solid, object.pose(), shade, 1, outlined));
            items.addAll(patchesOnSolid(object));
        } else {
            PointCloud cloud = object.shape().surface().cloud();
            IntUnaryOperator colours = paint.patched(object.name(), cloud.size(), paint.colours(object, cloud, colour));
            items.add(points(
                    object.name(),
                    object.shape(),
                    object.pose(),
                    colours,
                    paint.unclipped(cloud, object.pose()),
                    1,
                    outlined));
        }
        if (look.captioned() && !object.isTable() && (outlined || !object.role().isEmpty())) {
            items.add(
                    new Item.Caption(summit(object), object.role().isEmpty() ? object.name() : object.role(), colour));
        }
        return items;
    }

    /** A point of the object near the middle of its top, so that a caption's line ends on it. */
    private static Vec3 summit(SceneObject object) {
        Box bounds = object.bounds();
        Vec3 above = object.pose()
                .inverse()
                .apply(bounds.centre().with(Axis.Z, bounds.max().z()));
        PointCloud cloud = object.shape().surface().cloud();
        int step = 1 + cloud.size() / 400;
        return object.pose()
                .apply(IntStream.iterate(0, point -> point < cloud.size(), point -> point + step)
                        .mapToObj(cloud::position)
                        .min(Comparator.comparingDouble(above::distanceTo))
                        .orElse(above));
    }

    /** A solid has no points to paint, so its patches are discs just above its faces. */
    private List<Item> patchesOnSolid(SceneObject object) {
        List<Look.Patch> patches = paint.patchesOf(object.name());
        if (patches.isEmpty()) {
            return List.of();
        }
        Surface surface = object.shape().surface();
        BitSet painted = patches.stream()
                .map(Look.Patch::points)
                .reduce(PointSet.EMPTY, PointSet::union)
                .toBits();
        var lifted = new PointCloud(
                Vec3.ZERO,
                Columns.of(
                        surface.size(),
                        point -> surface.cloud()
                                .position(point)
                                .plus(surface.normals().get(point).times(surface.spacing() / 4))));
        int colour = colourOf(labelSets, scene, object);
        return List.of(new Item.Points(
                object.name(),
                lifted,
                object.pose(),
                surface.spacing(),
                surface.normals(),
                paint.patched(object.name(), surface.size(), point -> colour),
                painted::get,
                1,
                look.outlined().contains(object.name())));
    }

    private static Item points(
            String tag,
            Shape shape,
            Pose pose,
            IntUnaryOperator colours,
            @Nullable IntPredicate shown,
            double opacity,
            boolean outlined) {
        Surface surface = shape.surface();
        Surface source = shape.file().map(CloudRef::surface).orElse(surface);
        Columns normals = source.size() <= SMALL_CLOUD
                ? surface.normals()
                : surface.cloud().normals().orElse(null);
        // Normals estimated from few points are unsure, and full-sized discs would stick out like leaves.
        boolean unsure =
                source.size() < SPARSE_CLOUD && source.cloud().normals().isEmpty();
        return new Item.Points(
                tag,
                surface.cloud(),
                pose,
                source.spacing() * (unsure ? 0.6 : 1),
                normals,
                colours,
                shown,
                opacity,
                outlined);
    }

    private static List<Item> solids(
            String tag, SolidShape solid, Pose pose, int colour, double opacity, boolean outlined) {
        Form form = Form.valueOf(solid.kind().name());
        boolean hollow = solid.material().stream().noneMatch(part -> part.contains(Vec3.ZERO));
        var items = new ArrayList<Item>();
        for (Box part : solid.material()) {
            // What matters in a container is what it holds, so only its floor is opaque.
            boolean wall = hollow
                    && part.max().z()
                            > solid.outerBox().min().z() + 0.1 * solid.size().z();
            items.add(new Item.Solid(
                    tag,
                    form,
                    part.size(),
                    pose.after(Pose.at(part.centre())),
                    colour,
                    wall ? 0.1 * opacity : opacity,
                    outlined));
            if (wall || (opacity < 1 && form == Form.BOX)) {
                items.addAll(Figures.edges(part, pose, colour, 0.8));
            }
        }
        return items;
    }
}
