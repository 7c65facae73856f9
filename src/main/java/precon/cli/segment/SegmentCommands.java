package precon.cli.segment;

import java.util.List;

/** The commands about objects and parts. */
public final class SegmentCommands {
    private SegmentCommands() {}

    public static List<Object> all() {
        return List.of(new SegmentCommand(), new PartsCommand(), new GrabCutCommand());
    }
}
