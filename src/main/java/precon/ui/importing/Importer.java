package precon.ui.importing;

import java.nio.file.Path;
import java.util.List;
import javafx.scene.Node;
import precon.cloud.format.CloudFiles;
import precon.geometry.Pose;
import precon.project.SceneEdits;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.Verdict;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.work.Parallel;

/** Adds cloud files to the open skill, a scene for each. */
public final class Importer {
    private final Desk desk;
    private final Runnable added;

    public Importer(Desk desk, Node owner, Runnable added) {
        this.desk = desk;
        this.added = added;
    }

    public void add(List<Path> paths) {
        desk.jobs()
                .run(
                        "Reading scans",
                        progress -> Parallel.map(
                                paths,
                                progress,
                                path -> new Scene(
                                        CloudFiles.stem(path),
                                        Verdict.UNLABELLED,
                                        List.of(),
                                        new Scan(
                                                CloudFiles.open(path, String.valueOf(path.getFileName())),
                                                Pose.IDENTITY))),
                        scenes -> {
                            desk.session().apply(SceneEdits.add(scenes));
                            desk.mode().set(Mode.LABEL);
                            added.run();
                        });
    }
}
