package precon.label;

import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import precon.disk.AtomicFile;
import precon.scene.Scene;
import precon.scene.table.SceneTable;

/** Makes the sample of raw scans from the pouring sample's training scenes. Run it from the project's root. */
public final class RawScanSample {
    public static final Path FOLDER = Path.of("sample-scenes/raw-scans");
    public static final Path MODELS = Path.of("sample-scenes/pour");

    private RawScanSample() {}

    /** The scenes that the scans show, under the scans' names. */
    public static List<Scene> models() {
        List<Scene> scenes = SceneTable.read(MODELS.resolve("train.csv")).examples();
        return IntStream.range(0, scenes.size())
                .mapToObj(index -> scenes.get(index).withName(String.format(Locale.ROOT, "scan_%02d", index + 1)))
                .toList();
    }

    public static void main(String[] arguments) {
        var answers = new StringBuilder("scan,label\n");
        for (Scene model : models()) {
            RawScan.of(model).image().writeImages(FOLDER.resolve("scans"), model.name());
            answers.append(model.name() + "," + model.verdict().word() + "\n");
        }
        AtomicFile.writeText(FOLDER.resolve("answers.csv"), answers.toString());
    }
}
