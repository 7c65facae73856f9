package precon.forest;

import com.fasterxml.jackson.annotation.JsonSubTypes;
import com.fasterxml.jackson.annotation.JsonTypeInfo;
import java.util.List;
import precon.element.ElementSet;
import precon.forest.measure.Region;

/** The question at one node of a tree. It fails in a scene that lacks its reference. */
@JsonTypeInfo(use = JsonTypeInfo.Id.NAME, property = "test")
@JsonSubTypes({
    @JsonSubTypes.Type(value = CountTest.class, name = "count"),
    @JsonSubTypes.Type(value = RangeTest.class, name = "range")
})
public sealed interface NodeTest permits CountTest, RangeTest {
    boolean passes(Reading scene);

    /** What passing says, as a clause: "the knife is at most 2 cm above the top of the food". */
    String words(Vocabulary vocabulary);

    Region region(Reading scene);

    /** The element that it is about, then its reference if it has one, then any other that it needs. */
    List<ElementSet> sets(Vocabulary vocabulary);
}
