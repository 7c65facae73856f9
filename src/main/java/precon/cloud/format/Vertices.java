package precon.cloud.format;

import java.util.List;
import precon.cloud.Attribute;

/** Collects a mesh's vertices, whose lines need not all be as long. */
final class Vertices {
    private final List<Field> fields;
    private int fewestGiven;
    private int count;

    /** Makes room for this many. The names go three by three. */
    Vertices(List<String> names, int expected) {
        List<Field> declared = names.stream()
                .map(name -> Field.declared(name, Attribute.Type.FLOAT64, 1))
                .toList();
        Limits.requireMemory(expected, Field.rowBytes(declared));
        fields = declared.stream().map(field -> field.allocated(expected)).toList();
        fewestGiven = names.size();
    }

    int count() {
        return count;
    }

    /** Takes the rest of the line. */
    void read(TextCursor text) {
        int given = 0;
        while (given < fields.size() && (given < 3 || text.hasCell())) {
            fields.get(given++).put(count, 0, text.number());
        }
        fewestGiven = Math.min(fewestGiven, given);
        count++;
    }

    /** A triple that some vertex lacks is left out. */
    CloudFile assemble() {
        return Fields.assemble(fields.subList(0, fewestGiven / 3 * 3), count);
    }
}
