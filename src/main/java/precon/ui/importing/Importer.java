package precon.ui.importing;

import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.stream.Collectors;
import javafx.scene.Node;
import org.jspecify.annotations.Nullable;
import precon.cloud.format.DepthImage;
import precon.cloud.format.Intrinsics;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.state.Session;
import precon.ui.widget.Dialogs;
import precon.work.BadInputException;
import precon.work.Words;
import precon.workbench.Document;
import precon.workbench.ImportScans;
import precon.workbench.ScanFiles;

/** Adds cloud files to the open skill, a scene for each, once the user has seen how they will be read. */
public final class Importer {
    private static final int MOST_NOTES = 4;

    private final Desk desk;
    private final Node owner;
    private final Runnable added;
    private @Nullable ImportDialog dialog;

    public Importer(Desk desk, Node owner, Runnable added) {
        this.desk = desk;
        this.owner = owner;
        this.added = added;
    }

    public void add(List<Path> paths) {
        desk.jobs().run("Looking for scans", progress -> ScanFiles.in(paths), files -> suggest(files, ""));
    }

    private void suggest(List<Path> files, String intrinsics) {
        desk.jobs()
                .run(
                        "Reading " + files.get(0).getFileName(),
                        progress ->
                                ImportScans.suggest(files, intrinsics.isBlank() ? null : Intrinsics.parse(intrinsics)),
                        suggestion -> dialog().show(files, suggestion, options -> load(files, options)),
                        failure -> {
                            if (failure instanceof BadInputException
                                    && (!intrinsics.isBlank() || failure.getCause() instanceof DepthImage.NoCamera)) {
                                Dialogs.askText(
                                        owner,
                                        "Depth images",
                                        (intrinsics.isBlank() ? "" : "That could not be read.\n")
                                                + "The camera's fx, fy, cx, cy in pixels,\nor the path of its JSON file",
                                        intrinsics,
                                        text -> suggest(files, text));
                            } else if (!(failure instanceof CancellationException)) {
                                desk.notices().failed(failure);
                            }
                        });
    }

    private ImportDialog dialog() {
        if (dialog == null) {
            dialog = new ImportDialog(desk, owner);
        }
        return dialog;
    }

    private void load(List<Path> files, ImportScans.Options options) {
        Document document = desk.session().document().getValue();
        desk.jobs()
                .run(
                        "Importing " + Words.count(files.size(), "file"),
                        progress -> new ImportScans(files, options).all(progress),
                        result -> {
                            if (document.equals(desk.session().document().getValue())) {
                                enter(result);
                            }
                        });
    }

    private void enter(ImportScans.Result result) {
        Session session = desk.session();
        int first = session.skill().getValue().scenes().size();
        if (!result.scenes().isEmpty() && session.apply(result.edit())) {
            session.showScene(session.skill().getValue().scenes().get(first).name());
            desk.mode().set(Mode.LABEL);
            added.run();
            desk.notices().tell("Imported " + Words.count(result.scenes().size(), "scene") + ".");
        }
        List<String> notes = result.notes();
        if (!notes.isEmpty()) {
            desk.notices()
                    .warn(notes.stream().limit(MOST_NOTES).collect(Collectors.joining("\n"))
                            + (notes.size() > MOST_NOTES
                                    ? "\nAlso: "
                                            + notes.stream()
                                                    .skip(MOST_NOTES)
                                                    .limit(40)
                                                    .map(note -> note.replaceFirst("^[^:]*[/\\\\]", "")
                                                            .replaceFirst("(?s)(:|, line).*", ""))
                                                    .collect(Collectors.joining(
                                                            ", ",
                                                            "",
                                                            notes.size() > MOST_NOTES + 40 ? " and more" : ""))
                                    : ""));
        }
    }
}
