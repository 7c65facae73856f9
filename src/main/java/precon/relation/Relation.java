package precon.relation;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** One of the 73 predicates, without its arguments. The index is its ordinal in Allen, Rcc8 or Orientation. */
public record Relation(Family family, int index, String name) {
    private static final List<List<Relation>> BY_FAMILY = Stream.of(Family.values())
            .map(family -> {
                List<String> symbols = family.symbols();
                return IntStream.range(0, symbols.size())
                        .mapToObj(index -> new Relation(family, index, symbols.get(index)))
                        .toList();
            })
            .toList();

    public static final List<Relation> ALL =
            BY_FAMILY.stream().flatMap(List::stream).toList();

    public static List<Relation> in(Family family) {
        return BY_FAMILY.get(family.ordinal());
    }

    public static Relation of(Orientation orientation) {
        return in(Family.ORIENTATION).get(orientation.ordinal());
    }

    /** Ignores letter case. */
    public static Optional<Relation> named(String name) {
        return ALL.stream()
                .filter(relation -> relation.name.equalsIgnoreCase(name))
                .findFirst();
    }
}
