package precon.cloud;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Set;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;

class PointSetTest {
    @Property(seed = "1", tries = 200)
    void behavesAsASetOfIntegers(
            @ForAll Set<@IntRange(max = 60) Integer> a, @ForAll Set<@IntRange(max = 60) Integer> b) {
        PointSet first = PointSet.where(61, a::contains);
        PointSet second = PointSet.where(61, b::contains);

        assertThat(PointSet.parse(first.toString())).isEqualTo(first);
        assertThat(first.stream().boxed().toList())
                .isEqualTo(a.stream().sorted().toList());
        for (int point = 0; point < 63; point++) {
            assertThat(first.union(second).contains(point)).isEqualTo(a.contains(point) || b.contains(point));
            assertThat(first.without(second).contains(point)).isEqualTo(a.contains(point) && !b.contains(point));
            assertThat(first.intersection(second).contains(point)).isEqualTo(a.contains(point) && b.contains(point));
        }
    }
}
