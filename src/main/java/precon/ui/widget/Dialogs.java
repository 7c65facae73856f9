package precon.ui.widget;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Alert;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.control.TextInputDialog;
import javafx.stage.DirectoryChooser;
import javafx.stage.FileChooser;
import javafx.stage.Modality;

/** Questions to the user. They never block the window's thread; the answer comes to a callback. */
public final class Dialogs {
    private static final String LAST_FOLDER = "precon.lastFolder";

    private Dialogs() {}

    /** Makes a dialog belong to the node's window, and look like it. */
    public static <D extends Dialog<?>> D owned(Node owner, String title, D dialog) {
        dialog.initOwner(owner.getScene().getWindow());
        dialog.setTitle(title);
        dialog.setHeaderText(null);
        dialog.setGraphic(null);
        dialog.getDialogPane().getStylesheets().setAll(owner.getScene().getStylesheets());
        FocusRing.addTo(dialog.getDialogPane());
        return dialog;
    }

    public static void askText(Node owner, String title, String question, String suggestion, Consumer<String> answer) {
        TextInputDialog dialog = owned(owner, title, new TextInputDialog(suggestion));
        dialog.setContentText(question);
        dialog.getEditor().setPrefColumnCount(22);
        dialog.setOnHidden(event -> Optional.ofNullable(dialog.getResult()).ifPresent(answer));
        dialog.show();
    }

    public static void confirm(Node owner, String title, String question, String yes, Runnable action) {
        var agree = new ButtonType(yes, ButtonBar.ButtonData.OK_DONE);
        Alert dialog = owned(owner, title, new Alert(Alert.AlertType.NONE, "", agree, ButtonType.CANCEL));
        Label text = Widgets.text(question);
        text.setPrefWidth(460);
        dialog.getDialogPane().setContent(text);
        dialog.setOnHidden(event -> {
            if (agree.equals(dialog.getResult())) {
                action.run();
            }
        });
        dialog.show();
    }

    /** Shows content beside the window, which stays usable. */
    public static void show(Node owner, String title, Node content) {
        Dialog<ButtonType> dialog = owned(owner, title, new Dialog<>());
        dialog.initModality(Modality.NONE);
        dialog.setResizable(true);
        dialog.getDialogPane().setContent(content);
        dialog.getDialogPane().getButtonTypes().add(ButtonType.CLOSE);
        dialog.show();
        content.requestFocus();
    }

    /** The suggested name's extension is added to a name typed without one, unless that would replace a file unasked. */
    public static Optional<Path> fileToSave(Node owner, String title, String suggestedName) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder(owner));
        chooser.setInitialFileName(suggestedName.replaceAll("[^\\p{L}\\p{N} ._-]", "_"));
        String extension = suggestedName.substring(Math.max(0, suggestedName.lastIndexOf('.')));
        return Optional.ofNullable(chooser.showSaveDialog(owner.getScene().getWindow()))
                .map(file -> remembered(owner, file))
                .map(file -> {
                    Path completed = Path.of(file + extension);
                    return file.getName().contains(".") || !extension.startsWith(".") || Files.exists(completed)
                            ? file.toPath()
                            : completed;
                });
    }

    public static List<Path> filesToOpen(Node owner, String title) {
        var chooser = new FileChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder(owner));
        return Stream.ofNullable(chooser.showOpenMultipleDialog(owner.getScene().getWindow()))
                .flatMap(List::stream)
                .map(file -> remembered(owner, file).toPath())
                .toList();
    }

    public static Optional<Path> folder(Node owner, String title) {
        var chooser = new DirectoryChooser();
        chooser.setTitle(title);
        chooser.setInitialDirectory(lastFolder(owner));
        return Optional.ofNullable(chooser.showDialog(owner.getScene().getWindow()))
                .map(folder -> remembered(owner, folder).toPath());
    }

    /** The window's next chooser starts where this one ended. */
    private static File remembered(Node owner, File chosen) {
        owner.getScene().getProperties().put(LAST_FOLDER, chosen.getParentFile());
        return chosen;
    }

    private static File lastFolder(Node owner) {
        return owner.getScene().getProperties().get(LAST_FOLDER) instanceof File last && last.isDirectory()
                ? last
                : new File("").getAbsoluteFile();
    }
}
