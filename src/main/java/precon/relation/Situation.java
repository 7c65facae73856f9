package precon.relation;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.work.Words;

/**
 * A scene as seen from its subject.
 *
 * @param up the subject's own up, in the destination's frame
 * @param toFoot from the centre of the subject's box to the middle of its own bottom, in the world
 * @param others every other object, the destination first
 * @param start the situation at the release that led to this one, if any
 */
public record Situation(
        Party subject,
        Vec3 up,
        Vec3 toFoot,
        List<Party> others,
        double tolerance,
        @Nullable Situation start) {
    public Orientation orientation() {
        return Orientation.of(up);
    }

    public Intervals intervalsTo(Party other) {
        return Intervals.of(subject.box(), other.box(), tolerance);
    }

    /** The other objects that an argument stands for: several for a group or for clutter. */
    public List<Party> called(String argument) {
        var found = new ArrayList<Party>(1);
        for (Party other : others) {
            if (other.answersTo(argument)) {
                found.add(other);
            }
        }
        return found;
    }

    /** The true predicates: six against each other object, then the orientation. */
    public List<Fact> facts() {
        var facts = new ArrayList<Fact>();
        for (Party other : others) {
            Intervals intervals = intervalsTo(other);
            for (Family family : Family.OF_PAIRS) {
                facts.add(new Fact(intervals.relation(family), subject.argument(), other.argument()));
            }
        }
        facts.add(new Fact(Relation.of(orientation()), subject.argument(), ""));
        return facts;
    }

    /** Such as "bottle is upright, on table, beside carton and tin". */
    public String inWords() {
        Map<Everyday, List<String>> byReading = others.stream()
                .collect(Collectors.groupingBy(
                        other -> Everyday.of(intervalsTo(other)),
                        LinkedHashMap::new,
                        Collectors.mapping(Party::spoken, Collectors.toList())));
        var phrases = new StringJoiner(", ", subject.spoken() + " is ", "").add(Everyday.of(orientation()));
        byReading.forEach((reading, names) -> phrases.add(reading.words() + " " + Words.list(names)));
        return phrases.toString();
    }

    public Situation withSubjectBox(Box box) {
        return new Situation(
                new Party(subject.argument(), subject.object(), box), up, toFoot, others, tolerance, start);
    }

    public Situation since(Situation release) {
        return new Situation(subject, up, toFoot, others, tolerance, release);
    }
}
