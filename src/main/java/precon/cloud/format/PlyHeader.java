package precon.cloud.format;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import precon.cloud.Attribute;

/** What a PLY file declares. The byte order is absent for ASCII. */
record PlyHeader(@Nullable ByteOrder order, List<Element> elements, int dataStart) {
    /** By the ordinals of {@link Attribute.Type}. */
    static final List<String> TYPE_NAMES =
            List.of("char", "uchar", "short", "ushort", "int", "uint", "int64", "uint64", "float", "double");

    private static final int MOST_ELEMENTS = 100;

    record Element(String name, long count, List<Property> properties) {
        boolean isFaces() {
            return name.equalsIgnoreCase("face");
        }

        boolean hasLists() {
            return properties.stream().anyMatch(property -> property.lengthType() != null);
        }

        List<Field> scalars() {
            return properties.stream()
                    .filter(property -> property.lengthType() == null)
                    .map(property -> Field.declared(property.name(), property.type(), 1))
                    .toList();
        }
    }

    /** A list has a type for its length. */
    record Property(String name, Attribute.Type type, Attribute.@Nullable Type lengthType) {}

    static PlyHeader read(ByteBuffer bytes) {
        TextCursor lines = TextCursor.header(bytes);
        if (!lines.nextLine() || !lines.word().equalsIgnoreCase("ply")) {
            throw new Damage("is not a PLY file: it does not start with \"ply\"");
        }
        String format = "";
        var elements = new ArrayList<Element>();
        while (lines.nextLine()) {
            switch (lines.word()) {
                case "format" -> format = lines.word();
                case "element" ->
                    elements.add(new Element(lines.word(), lines.count("an element's count"), new ArrayList<>()));
                case "property" -> {
                    if (elements.isEmpty()) {
                        throw lines.fault("a property comes before any element");
                    }
                    List<Property> properties =
                            elements.get(elements.size() - 1).properties();
                    properties.add(property(lines));
                    Limits.valuesPerPoint(properties.size());
                }
                case "end_header" -> {
                    requireWithinLimits(elements);
                    return new PlyHeader(order(format), elements, lines.afterLine());
                }
                default -> {}
            }
        }
        throw new Damage("is cut short: its header has no \"end_header\"");
    }

    private static void requireWithinLimits(List<Element> elements) {
        if (elements.size() > MOST_ELEMENTS) {
            throw new Damage("declares more than the limit of " + MOST_ELEMENTS + " elements");
        }
        elements.stream().filter(Element::isFaces).forEach(faces -> Limits.triangles(faces.count()));
    }

    private static @Nullable ByteOrder order(String format) {
        return switch (format) {
            case "ascii" -> null;
            case "binary_little_endian" -> ByteOrder.LITTLE_ENDIAN;
            case "binary_big_endian" -> ByteOrder.BIG_ENDIAN;
            default ->
                throw new Damage("the format " + Damage.quoted(format)
                        + " is not ascii, binary_little_endian or binary_big_endian");
        };
    }

    private static Property property(TextCursor line) {
        String first = line.word();
        Attribute.Type lengthType = first.equals("list") ? type(line.word(), line) : null;
        Attribute.Type type = type(lengthType == null ? first : line.word(), line);
        return new Property(line.restOfLine(), type, lengthType);
    }

    private static Attribute.Type type(String name, TextCursor line) {
        return Stream.of(Attribute.Type.values())
                .filter(type -> type.name().equalsIgnoreCase(name)
                        || TYPE_NAMES.get(type.ordinal()).equals(name))
                .findFirst()
                .orElseThrow(() -> line.fault(Damage.quoted(name) + " is not a PLY type"));
    }
}
