package precon.ui;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import precon.project.store.ProjectFolder;
import precon.scene.Verdict;
import precon.scene.table.SceneTable;
import precon.ui.desk.Desk;
import precon.ui.desk.Mode;
import precon.ui.importing.Importer;
import precon.ui.lesson.Coach;
import precon.ui.lesson.Lesson;
import precon.ui.state.Autosave;
import precon.ui.state.Session;
import precon.ui.widget.Dialogs;
import precon.work.Words;
import precon.workbench.Document;
import precon.workbench.Home;
import precon.workbench.Sample;

/** Opens projects, tables, samples and scans, and never leaves a project with edits that are not on disk. */
final class Opener {
    private final Desk desk;
    private final Session session;
    private final Home home;
    private final Importer importer;
    private final Node owner;
    private final Coach coach;
    private final BooleanProperty projectOpen = new SimpleBooleanProperty();

    Opener(Desk desk, Home home, Node owner, Coach coach) {
        this.coach = coach;
        this.desk = desk;
        this.home = home;
        this.owner = owner;

        session = desk.session();
        importer = new Importer(desk, owner, () -> projectOpen.set(true));
    }

    /** While none is, the window shows its first screen. */
    ObservableValue<Boolean> projectOpen() {
        return projectOpen;
    }

    void chooseFiles() {
        open(Dialogs.filesToOpen(owner, "Open scans or a scene table"));
    }

    void chooseFolder() {
        Dialogs.folder(owner, "Open a project or a folder of scans").ifPresent(folder -> open(List.of(folder)));
    }

    /** Goes back to the first screen. What is dropped there starts a project of its own. */
    void close() {
        leave(() -> {
            desk.notices().dismiss();
            projectOpen.set(false);
            session.open(Document.blank(home));
        });
    }

    /** A project or a table takes the open project's place; anything else is added to it as scans. */
    void open(List<Path> paths) {
        if (paths.isEmpty()) {
            return;
        }
        Path first = paths.get(0);
        desk.jobs()
                .run(
                        "",
                        progress -> paths.size() == 1 ? opening(first) : Optional.<Runnable>empty(),
                        opening -> opening.orElse(() -> importer.add(paths)).run());
    }

    private Optional<Runnable> opening(Path path) {
        return ProjectFolder.at(path)
                .<Runnable>map(folder -> () -> openProject(folder, false))
                .or(() -> Sample.at(path).map(sample -> () -> open(sample)))
                .or(() -> Optional.of(path)
                        .filter(SceneTable::isOne)
                        .map(table -> () -> replace(table, () -> Document.ofTable(home, table), () -> {})));
    }

    void open(Sample sample) {
        replace(sample.folder(), () -> Document.ofSample(home, sample), () -> {
            if (sample.table().isEmpty()) {
                importer.add(List.of(sample.scans()));
            }
        });
    }

    void open(Lesson lesson) {
        replace(
                Path.of("the lesson"),
                () -> Document.of(home, "Lesson " + (lesson.ordinal() + 1), lesson.skill()),
                () -> coach.start(lesson));
    }

    void startBlank() {
        replace(Path.of("a new project"), () -> Document.blank(home), () -> {});
    }

    void addScans(List<Path> paths) {
        if (!paths.isEmpty()) {
            importer.add(paths);
        }
    }

    void addSkill(Path table) {
        desk.jobs()
                .run(
                        "Reading " + table.getFileName(),
                        progress -> SceneTable.read(table),
                        skill -> session.apply(
                                "add skill",
                                project -> project.adding(skill.withName(Words.unused(
                                        skill.name(),
                                        name -> project.skill(name).isPresent())))));
    }

    /** Runs the action once every edit is on disk, or the user has agreed to give them up. */
    void leave(Runnable action) {
        // A field commits its text as it loses the focus.
        owner.requestFocus();
        session.autosave().whenSettled(() -> {
            if (session.autosave().state().getValue() == Autosave.State.FAILED) {
                Dialogs.confirm(
                        owner,
                        "Unsaved edits",
                        "Your last edits could not be saved. To keep them, cancel and use File > Save as.",
                        "Give them up",
                        action);
            } else {
                action.run();
            }
        });
    }

    private void openProject(ProjectFolder folder, boolean fromLastGoodCopy) {
        if (session.document().getValue().folder().equals(Optional.of(folder))) {
            return;
        }
        desk.jobs()
                .run(
                        "Opening " + folder.name(),
                        progress -> Document.ofProject(home, folder, fromLastGoodCopy),
                        document -> enter(document, this::checkClouds),
                        failure -> {
                            if (failure instanceof Document.DamagedException) {
                                Dialogs.confirm(
                                        owner,
                                        "Damaged project",
                                        failure.getMessage()
                                                + "\n\nThe copy from one save earlier is whole. The damaged file will be kept as project.damaged.json.",
                                        "Open the last good copy",
                                        () -> openProject(folder, true));
                            } else if (!(failure instanceof CancellationException)) {
                                desk.notices().failed(failure);
                            }
                        });
    }

    private void replace(Path source, Supplier<Document> reader, Runnable then) {
        desk.jobs().run("Opening " + source.getFileName(), progress -> reader.get(), document -> enter(document, then));
    }

    private void enter(Document document, Runnable then) {
        leave(() -> {
            desk.notices().dismiss();
            session.open(document);
            desk.jobs().inTurn(() -> showOpened(document, then));
        });
    }

    private void showOpened(Document document, Runnable then) {
        boolean rawScans = session.skill().getValue().scenes().stream()
                .allMatch(scene -> scene.scan() != null && scene.verdict() == Verdict.UNLABELLED);
        desk.mode().set(rawScans ? Mode.LABEL : Mode.LEARN);
        projectOpen.set(true);
        desk.sceneView().view().requestFocus();
        if (!document.caution().isEmpty()) {
            desk.notices().warn(document.caution());
        }
        then.run();
    }

    private void checkClouds() {
        Document document = session.document().getValue();
        desk.jobs().run("", progress -> ProjectFolder.faultyClouds(document.opened()), faults -> {
            if (!faults.isEmpty() && document.equals(session.document().getValue())) {
                session.setLostClouds(faults.keySet());
                desk.notices()
                        .warn(faults.values().stream().limit(3).collect(Collectors.joining("\n"))
                                + (faults.size() > 3
                                        ? "\nAnd " + Words.count(faults.size() - 3, "more cloud") + "."
                                        : "")
                                + " Until then its scenes are left out of learning.");
            }
        });
    }
}
