package precon.forest.measure;

import java.util.List;
import precon.element.Element;
import precon.element.ElementKind;
import precon.element.ElementSet;
import precon.element.SceneElements;
import precon.geometry.Axis;
import precon.geometry.Vec3;
import precon.work.Words;

/** How many members a label set has, anywhere in the scene. */
public record Count(ElementSet element) implements Measure {
    @Override
    public List<ElementSet> sets() {
        return List.of(element);
    }

    @Override
    public Vec3 read(SceneElements scene) {
        return Vec3.all(scene.members(element).size());
    }

    @Override
    public String words(List<Range> ranges) {
        Range range = ranges.get(0);
        int least = (int) Math.ceil(Math.max(0, range.least()));
        if (!Double.isFinite(range.most())) {
            return least == 1 ? present(element) : "there are at least " + element.words(least);
        }
        int most = (int) range.most();
        return most == 0
                ? absent(element)
                : "the scene has " + (least == most ? "" : least == 0 ? "at most " : least + " to ")
                        + element.words(most);
    }

    @Override
    public Region region(List<Range> ranges, SceneElements scene) {
        List<Vec3> places =
                scene.members(element).stream().map(Element::position).toList();
        return new Region(null, null, places, null, Region.objectsOf(scene, sets()));
    }

    @Override
    public String fault(Axis dimension, boolean above, double value) {
        if (value == 0) {
            return absent(element);
        }
        return "the scene has " + element.words((int) value) + (above ? ", too many" : ", too few");
    }

    @Override
    public String amount(double value) {
        return Words.decimal(value, 0);
    }

    public static String absent(ElementSet set) {
        return set.kind() == ElementKind.INTERACTION
                ? set.as(ElementKind.PART).words() + " touches nothing"
                : set.words() + " is missing";
    }

    private static String present(ElementSet set) {
        return set.kind() == ElementKind.INTERACTION
                ? set.as(ElementKind.PART).words() + " touches something"
                : set.words() + " is there";
    }
}
