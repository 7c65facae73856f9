package precon.evaluate;

import java.util.List;

/** What an experiment found. */
public record Report(List<Chart> charts, List<Confusion> confusions) {
    public static Report of(Chart... charts) {
        return new Report(List.of(charts), List.of());
    }
}
