package precon.workbench;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Finds the test tables that ship beside a sample. */
public final class TestTables {
    private TestTables() {}

    /** None unless the skill has a sample's name. */
    public static List<Path> besideSample(String skillName) {
        return Sample.shipped().stream()
                .filter(sample ->
                        skillName.equals(String.valueOf(sample.folder().getFileName())))
                .flatMap(sample -> Stream.of("test.csv", "novel.csv").map(sample.folder()::resolve))
                .filter(Files::isRegularFile)
                .toList();
    }
}
