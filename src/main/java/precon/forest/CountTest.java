package precon.forest;

import java.util.List;
import precon.element.Element;
import precon.element.ElementSet;
import precon.forest.measure.Offset;
import precon.forest.measure.Range;
import precon.forest.measure.Region;
import precon.geometry.Box;
import precon.geometry.Pose;
import precon.geometry.Vec3;

/** The paper's test: at least so many members of a label set lie in a box, about a reference or in the world. */
public record CountTest(int set, int reference, Box box, int atLeast) implements NodeTest {
    public static final int WORLD = -1;

    @Override
    public boolean passes(Reading scene) {
        return count(scene) >= atLeast;
    }

    public int count(Reading scene) {
        Vec3 origin = Vec3.ZERO;
        if (reference != WORLD) {
            List<Vec3> references = scene.positions(reference);
            if (references.isEmpty()) {
                return 0;
            }
            origin = references.get(0);
        }
        List<Vec3> members = scene.positions(set);
        int inside = 0;
        for (int i = 0; i < members.size(); i++) {
            Vec3 member = members.get(i);
            if (box.contains(member.x() - origin.x(), member.y() - origin.y(), member.z() - origin.z())) {
                inside++;
            }
        }
        return inside;
    }

    @Override
    public String words(Vocabulary vocabulary) {
        Offset offset = offset(vocabulary);
        return atLeast == 1
                ? offset.words(Range.of(box))
                : "at least " + offset.element().words(atLeast) + " are " + offset.place(Range.of(box));
    }

    @Override
    public Region region(Reading scene) {
        Offset offset = offset(scene.vocabulary());
        Region one = offset.region(Range.of(box), scene.elements());
        Pose frame = offset.frame(scene.elements());
        if (frame == null) {
            return one;
        }
        List<Element> members = scene.elements().members(offset.element());
        List<String> objects = offset.sets().stream()
                .flatMap(each -> scene.elements().members(each.owners()).stream()
                        .filter(member -> !each.role().isEmpty()
                                || box.contains(member.position().minus(frame.position()))))
                .map(member -> member.object().name())
                .distinct()
                .toList();
        return new Region(
                one.volume(), null, members.stream().map(Element::position).toList(), one.reference(), objects);
    }

    @Override
    public List<ElementSet> sets(Vocabulary vocabulary) {
        return offset(vocabulary).sets();
    }

    public Offset offset(Vocabulary vocabulary) {
        return Offset.between(
                vocabulary.sets().get(set),
                reference == WORLD ? null : vocabulary.sets().get(reference));
    }
}
