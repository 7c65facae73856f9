package precon.cloud.format;

import java.nio.ByteBuffer;
import java.util.List;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import precon.cloud.Attribute;
import precon.cloud.format.PlyHeader.Element;
import precon.cloud.format.PlyHeader.Property;
import precon.work.Words;

/** Reads the vertices and faces of a PLY file. */
final class PlyReader {
    private final ByteBuffer bytes;
    private final boolean ascii;
    private final Triangles faces = new Triangles();
    private int at;

    private PlyReader(ByteBuffer bytes, PlyHeader header) {
        this.bytes = header.order() == null ? bytes : bytes.duplicate().order(header.order());
        ascii = header.order() == null;
        at = header.dataStart();
    }

    static CloudFile read(ByteBuffer bytes) {
        PlyHeader header = PlyHeader.read(bytes);

        var reader = new PlyReader(bytes, header);
        CloudFile file = null;
        for (Element element : header.elements()) {
            if (element.name().equalsIgnoreCase("vertex") && file == null) {
                file = reader.vertices(element);
            } else if (element.count() > 0 && !element.properties().isEmpty()) {
                reader.walk(element, List.of());
            }
        }
        if (file == null) {
            throw new Damage("has no element \"vertex\"");
        }
        if (reader.ascii) {
            var rest = new TextCursor(bytes, reader.at, bytes.limit(), Dialect.PLAIN);
            if (rest.nextLine()) {
                throw rest.fault("has more rows than its header declares");
            }
        }
        return file.withFaces(reader.faces);
    }

    private CloudFile vertices(Element element) {
        int count = Limits.points(element.count());
        List<Field> declared = ascii ? Fields.widenedForText(element.scalars()) : element.scalars();
        long rowBytes = Field.rowBytes(declared);
        Limits.requireBytes(
                count * (ascii ? declared.size() : rowBytes), bytes.limit() - at, Words.count(count, "point"));
        Limits.requireMemory(count, ascii || element.hasLists() ? rowBytes : 0);
        List<Field> fields;
        if (element.hasLists()) {
            fields = declared.stream().map(field -> field.allocated(count)).toList();
            walk(element, fields);
        } else if (ascii) {
            var rows = new TextRows(bytes, at, Dialect.PLAIN);
            fields = rows.read(declared, count);
            at = rows.startOf(count);
        } else {
            fields = Field.interleaved(declared, bytes, at, (int) rowBytes);
            at += (int) (count * rowBytes);
        }
        return Fields.assemble(fields, count);
    }

    /** Goes through rows whose lengths may vary, keeping faces, and the scalars if there are fields for them. */
    private void walk(Element element, List<Field> scalars) {
        TextCursor text = ascii ? new TextCursor(bytes, at, bytes.limit(), Dialect.PLAIN) : null;
        List<Property> properties = element.properties();
        int cornerList = IntStream.range(0, properties.size())
                .filter(index ->
                        element.isFaces() && properties.get(index).name().startsWith("vertex_ind"))
                .findFirst()
                .orElse(-1);
        for (long row = 0; row < element.count(); row++) {
            if (text != null && !text.nextLine()) {
                throw new Damage("is cut short: it declares " + element.count() + " rows of "
                        + Damage.quoted(element.name()) + ", but holds " + row);
            }
            int scalar = 0;
            for (int index = 0; index < properties.size(); index++) {
                Property property = properties.get(index);
                Attribute.Type lengthType = property.lengthType();
                double length = lengthType == null ? 1 : next(lengthType, text);
                for (int item = 0; item < length; item++) {
                    double value = next(property.type(), text);
                    if (lengthType == null && !scalars.isEmpty()) {
                        scalars.get(scalar++).put((int) row, 0, value);
                    } else if (index == cornerList) {
                        faces.addCorner(item, value);
                    }
                }
            }
        }
        if (text != null) {
            at = text.afterLine();
        }
    }

    private double next(Attribute.Type type, @Nullable TextCursor text) {
        if (text != null) {
            return text.number();
        }
        if (at + type.bytes() > bytes.limit()) {
            throw new Damage("is cut short: it ends before all that its header declares");
        }
        at += type.bytes();
        return type.read(bytes, at - type.bytes());
    }
}
