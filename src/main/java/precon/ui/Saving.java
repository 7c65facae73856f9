package precon.ui;

import java.nio.file.Path;
import java.util.function.BiConsumer;
import javafx.scene.Node;
import precon.disk.AtomicFile;
import precon.model.ModelFile;
import precon.render.FrameImage;
import precon.render.Renderer;
import precon.render.Screen;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.table.SceneTable;
import precon.ui.desk.Desk;
import precon.ui.widget.Dialogs;
import precon.work.Progress;
import precon.workbench.ExportClouds;
import precon.workbench.WriteReport;

/** Asks where to put a project, a table, a model or a picture, and writes it in the background. */
final class Saving {
    private static final int PICTURE_WIDTH = 3200;

    private final Desk desk;
    private final Node owner;

    Saving(Desk desk, Node owner) {
        this.desk = desk;
        this.owner = owner;
    }

    void project() {
        Dialogs.fileToSave(
                        owner,
                        "Name the project's new folder",
                        desk.session().document().getValue().title().replace('.', ' '))
                .ifPresent(desk.session().autosave()::saveAs);
    }

    void table() {
        Skill skill = desk.session().skill().getValue();
        write("Export scene table", skill.name() + ".csv", (file, progress) -> SceneTable.write(skill, file));
    }

    void clouds(String format) {
        Skill skill = desk.session().usableSkill().getValue();
        Dialogs.folder(owner, "Export labelled clouds")
                .ifPresent(folder -> desk.write(
                        "Exporting labelled clouds",
                        folder,
                        (place, progress) -> ExportClouds.write(skill, place, format, progress)));
    }

    void model() {
        desk.training()
                .current()
                .getValue()
                .ifPresentOrElse(
                        trained -> write(
                                "Save model",
                                trained.skill().name() + "-model.json",
                                (file, progress) -> ModelFile.write(trained.forest(), file)),
                        () -> desk.notices()
                                .warn("There is no up-to-date model to save. "
                                        + desk.training().problem().getValue()));
    }

    void report() {
        Skill skill = desk.session().usableSkill().getValue();
        write("Write report", skill.name() + ".html", (file, progress) -> WriteReport.to(file, skill, progress));
    }

    void picture() {
        desk.sceneView().view().frame().getValue().ifPresent(shown -> {
            double scale = PICTURE_WIDTH / shown.view().width();
            var screen = new Screen(
                    PICTURE_WIDTH,
                    (int) (shown.view().height() * scale),
                    scale,
                    shown.screen().backdrop(),
                    shown.screen().pointSize(),
                    Screen.Quality.FINE);
            write(
                    "Save picture",
                    desk.session().scene().getValue().map(Scene::name).orElse("scene") + ".png",
                    (file, progress) -> AtomicFile.write(
                            file,
                            out -> FrameImage.writePng(
                                    new Renderer()
                                            .render(
                                                    shown.picture(),
                                                    shown.view().camera(),
                                                    screen),
                                    "",
                                    out)));
        });
    }

    private void write(String title, String suggestedName, BiConsumer<Path, Progress> writer) {
        desk.writeFile(owner, title, suggestedName, writer);
    }
}
