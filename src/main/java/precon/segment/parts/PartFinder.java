package precon.segment.parts;

import java.util.List;
import java.util.stream.Stream;
import precon.cloud.PointSet;
import precon.cloud.Surface;
import precon.scene.SceneObject;
import precon.segment.Contacts;
import precon.work.Setting;
import precon.work.Settings;

/** A way to find one part of an object. */
public interface PartFinder {
    Setting<String> CHOICE = Setting.choice(
            "part-finder",
            "Part finder",
            "Follow the shape's faces and creases, or use the first paper's GrabCut.",
            "shape",
            List.of("shape", "grabcut"));

    List<Setting<?>> SETTINGS =
            Stream.concat(Stream.of(CHOICE), GrabCut.SETTINGS.stream()).toList();

    static PartFinder of(Settings settings) {
        return settings.get(CHOICE).equals("grabcut")
                ? new GrabCutFinder(settings)
                : new ShapeFinder(Contacts.of(settings));
    }

    /** The part with which the object touches its partner; empty if they do not touch. */
    PointSet fromContact(SceneObject object, SceneObject partner);

    /** Corrects a part, which may be empty. The result has every point inside, and none outside. */
    PointSet fromDabs(Surface surface, PointSet part, PointSet inside, PointSet outside);
}
