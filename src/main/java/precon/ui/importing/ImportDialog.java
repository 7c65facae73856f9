package precon.ui.importing;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.util.Subscription;
import precon.cloud.format.CloudFiles;
import precon.geometry.Axis;
import precon.geometry.Box;
import precon.geometry.Vec3;
import precon.label.Arranging;
import precon.picture.Figures;
import precon.picture.Item;
import precon.picture.Look;
import precon.picture.Picture;
import precon.picture.Rgb;
import precon.picture.ScenePicture;
import precon.scene.LabelSet;
import precon.scene.Scan;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.ui.desk.Desk;
import precon.ui.state.Live;
import precon.ui.state.Values;
import precon.ui.view.PictureView;
import precon.ui.widget.Dialogs;
import precon.ui.widget.Widgets;
import precon.work.BadInputException;
import precon.work.Words;
import precon.workbench.ImportScans;

/** Shows one scan of a batch as it will be imported, beside the choices that hold for all. */
final class ImportDialog {
    private record Request(List<Path> files, Path shown, ImportScans.Options options) {}

    private record Preview(Request request, Picture picture, String summary) {}

    private final Node owner;
    private final PictureView view;
    private final ImportForm form = new ImportForm();
    private final ComboBox<Path> shown =
            Widgets.named("import-shown", Widgets.choice(List.<Path>of(), file -> String.valueOf(file.getFileName())));
    private final ObjectProperty<List<Path>> files = new SimpleObjectProperty<>(List.of());
    private final Label summary = Widgets.named("import-summary", Widgets.text(""));
    private final Live<Preview> preview;
    private final HBox content;
    private List<Object> framed = List.of();

    ImportDialog(Desk desk, Node owner) {
        this.owner = owner;
        view = Widgets.named("import-preview", new PictureView(desk.jobs(), desk.appearance()));
        view.setPrefSize(580, 400);
        view.onClick(pointer -> pointer.pick().ifPresent(pick -> form.picked(pick.position())));
        preview = desk.jobs()
                .live(
                        "",
                        Values.derived(this::request, files, shown.valueProperty(), form.options()),
                        Values.ALWAYS,
                        (request, progress) -> draw(request));
        preview.latest().subscribe(this::present);
        Values.follow(this::summarise, preview.current(), preview.problem(), form.prompt());
        summary.setPrefHeight(36);
        summary.setPrefWidth(580);
        summary.setAlignment(Pos.TOP_LEFT);
        shown.setMaxWidth(300);
        VBox left = new VBox(
                8,
                Widgets.row(
                        new Label("Preview"),
                        Widgets.explained(shown, "The file that is shown. The choices hold for all files.")),
                view,
                summary);
        VBox.setVgrow(view, Priority.ALWAYS);
        HBox.setHgrow(left, Priority.ALWAYS);
        content = new HBox(16, left, form.root());
    }

    void show(List<Path> batch, ImportScans.Suggestion suggestion, Consumer<ImportScans.Options> chosen) {
        form.start(
                suggestion,
                batch.stream().anyMatch(file -> CloudFiles.extension(file).equals("png")));
        shown.getItems().setAll(batch);
        shown.setValue(suggestion.file());
        files.set(batch);
        var agree = new ButtonType("Import " + Words.count(batch.size(), "file"), ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Dialogs.owned(owner, "Import scans", new Dialog<>());
        dialog.setResizable(true);
        dialog.getDialogPane().setId("import-dialog");
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().addAll(agree, ButtonType.CANCEL);
        Node button = Widgets.named("import-agree", dialog.getDialogPane().lookupButton(agree));
        Subscription following = form.options().subscribe(options -> button.setDisable(options.isEmpty()));
        dialog.setOnHidden(event -> {
            following.unsubscribe();
            files.set(List.of());
            dialog.getDialogPane().setContent(null);
            if (agree.equals(dialog.getResult())) {
                form.options().getValue().ifPresent(chosen);
            }
        });
        dialog.show();
        button.requestFocus();
    }

    private Optional<Request> request() {
        Path file = shown.getValue();
        return form.options()
                .getValue()
                .filter(options -> file != null && files.get().contains(file))
                .map(options -> new Request(files.get(), file, options));
    }

    private void summarise() {
        String problem = preview.problem().getValue();
        String prompt = form.prompt().getValue();
        summary.setText(
                !prompt.isEmpty()
                        ? prompt
                        : !problem.isEmpty()
                                ? problem
                                : preview.current()
                                        .getValue()
                                        .map(Preview::summary)
                                        .orElse("Reading..."));
    }

    private void present(Optional<Preview> drawn) {
        view.picture().set(drawn.map(Preview::picture).orElse(Picture.EMPTY));
        List<Object> subject = drawn.map(Preview::request)
                .map(request -> List.<Object>of(request.shown, request.options.unit(), request.options.placement()))
                .orElse(List.of());
        if (!subject.equals(framed)) {
            framed = subject;
            view.frameBox(view.picture().get().focus());
        }
    }

    private static Preview draw(Request request) {
        ImportScans.Result result = new ImportScans(request.files, request.options).only(request.shown);
        if (result.scenes().isEmpty()) {
            throw new BadInputException(result.notes().get(0) + ". It will be left out.");
        }
        Scene scene = result.scenes().get(0);
        Picture picture = ScenePicture.of(
                List.of(new LabelSet(SceneObject.TABLE, LabelSet.TABLE_COLOUR)),
                scene,
                Look.PLAIN.withColouring(Look.Colouring.OBJECT));
        Box extent = scene.objects().isEmpty() ? picture.focus() : Arranging.bounds(scene.objects());
        double arm = 0.2 * extent.size().length();
        var axes = new ArrayList<Item>();
        for (Axis axis : Axis.values()) {
            axes.addAll(Figures.arrow("", Vec3.ZERO, axis.direction().times(arm), arm / 45, Rgb.ofAxis(axis)));
            axes.add(new Item.Caption(
                    axis.direction().times(arm),
                    List.of("x, forward", "y", "z, up").get(axis.ordinal()),
                    Rgb.ofAxis(axis)));
        }
        Box focus = Box.around(
                picture.focus().centre(),
                picture.focus().size().max(extent.size().times(0.65)));
        return new Preview(
                request,
                new Picture(picture.with(axes).items(), focus, picture.ground()),
                describe(scene, extent) + " " + String.join(" ", result.notes()));
    }

    private static String describe(Scene scene, Box extent) {
        String size = Stream.of(Axis.values())
                .map(axis -> Words.length(extent.size().along(axis)))
                .collect(Collectors.joining(" \u00D7 "));
        Scan scan = scene.scan();
        if (scan == null) {
            return "A mesh of " + size + ". Meshes become the objects of one scene.";
        }
        long objects =
                scene.objects().stream().filter(object -> !object.isTable()).count();
        String found = scene.objects().isEmpty()
                ? "No objects yet"
                : (objects < scene.objects().size() ? "A table and " : "") + Words.count(objects, "object");
        return Words.count(scan.cloud().surface().size(), "point") + ". " + found + ", within " + size + ".";
    }
}
