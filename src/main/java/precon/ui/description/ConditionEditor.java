package precon.ui.description;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.animation.Animation;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.MultipleSelectionModel;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import javafx.scene.shape.Line;
import javafx.scene.shape.Path;
import javafx.scene.text.Text;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import precon.symbolic.DescriptionParser;
import precon.symbolic.Lexicon;
import precon.symbolic.Parsed;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** A text of conditions, with completion and its first mistake underlined. It saves when typing pauses. */
final class ConditionEditor {
    private static final Duration PAUSE = Duration.millis(900);
    private static final int SHOWN_COMPLETIONS = 4;
    private static final double ROW_HEIGHT = 24;

    private final TextArea text = Widgets.styled(new TextArea(), "conditions");
    private final Line underline = Widgets.styled(new Line(), "mistake-line");
    private final Label message = Marks.unlessEmpty(Widgets.styled(Widgets.text(""), "mistake"));
    private final ListView<Lexicon.Completion> completions = Widgets.styled(new ListView<>(), "completions");
    private final PauseTransition pause = new PauseTransition(PAUSE);
    private final ObservableValue<Optional<Lexicon>> lexicon;
    private final ObjectProperty<Optional<String>> draft;
    private final Consumer<String> save;
    private final VBox root;
    private final Runnable placing = this::placeUnderline;
    private Optional<Parsed.Mistake> mistake = Optional.empty();
    private boolean showing;

    /** The draft holds what was typed until it is saved. */
    ConditionEditor(
            String id,
            ObservableValue<String> saved,
            ObservableValue<Optional<Lexicon>> lexicon,
            ObjectProperty<Optional<String>> draft,
            Consumer<String> save) {
        this.lexicon = lexicon;
        this.draft = draft;
        this.save = save;
        Widgets.named(id, text).setPrefRowCount(8);
        text.setMinHeight(Region.USE_PREF_SIZE);
        text.setPromptText("Type conditions, one to a line, such as NTPP-xy or tilt");
        Widgets.named(id + "-mistake", message);
        Widgets.named(id + "-completions", completions).setFixedCellSize(ROW_HEIGHT);
        completions.setFocusTraversable(false);
        completions.setCellFactory(list -> new CompletionCell());
        completions.setMinHeight(Region.USE_PREF_SIZE);
        completions
                .prefHeightProperty()
                .bind(Bindings.min(Bindings.size(completions.getItems()), SHOWN_COMPLETIONS)
                        .multiply(ROW_HEIGHT)
                        .add(2));
        Widgets.shownWhile(Bindings.isNotEmpty(completions.getItems()), completions);
        underline.setManaged(false);
        underline.setMouseTransparent(true);
        root = new VBox(4, new StackPane(text, underline), completions, message);

        Values.follow(() -> show(saved.getValue()), saved, draft);
        text.textProperty().subscribe((before, typed) -> {
            if (!showing) {
                draft.set(Optional.of(typed));
                pause.playFromStart();
            }
        });
        Values.follow(this::check, text.textProperty(), lexicon);
        // Only after layout is it known where the letters are.
        text.sceneProperty().subscribe((before, shown) -> {
            Optional.ofNullable(before).ifPresent(left -> left.removePostLayoutPulseListener(placing));
            Optional.ofNullable(shown).ifPresent(entered -> entered.addPostLayoutPulseListener(placing));
        });
        text.caretPositionProperty()
                .subscribe((before, after) -> suggest(pause.getStatus() == Animation.Status.RUNNING));
        text.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        text.focusedProperty().subscribe((before, focused) -> {
            if (!focused) {
                suggest(false);
                saveDraft();
            }
        });
        pause.setOnFinished(event -> saveDraft());
    }

    Node root() {
        return root;
    }

    private void show(String saved) {
        if (draft.get().isEmpty() && !saved.equals(text.getText())) {
            showing = true;
            text.setText(saved);
            showing = false;
        }
    }

    /** Saves what was typed now, without waiting for the pause. */
    void saveDraft() {
        pause.stop();
        draft.get().ifPresent(save);
        draft.set(Optional.empty());
    }

    private void check() {
        mistake = lexicon.getValue()
                .map(known -> DescriptionParser.parse(text.getText(), known).mistake());
        message.setText(mistake.map(found -> Words.capitalised(found.inWords())).orElse(""));
        text.pseudoClassStateChanged(Marks.BROKEN, mistake.isPresent());
    }

    private void placeUnderline() {
        Optional<Bounds> place = mistake.flatMap(found -> text.lookupAll(".content .text").stream()
                        .flatMap(node -> node instanceof Text letters
                                        && letters.getText().equals(text.getText())
                                ? Stream.of(letters)
                                : Stream.empty())
                        .findFirst()
                        .map(letters -> text.sceneToLocal(letters.localToScene(
                                new Path(letters.rangeShape(found.from(), found.to())).getBoundsInLocal()))))
                .filter(bounds -> bounds.getMaxY() > 0 && bounds.getMaxY() < text.getHeight());
        underline.setVisible(place.isPresent());
        place.ifPresent(bounds -> {
            underline.setStartX(Math.max(0, bounds.getMinX()));
            underline.setEndX(Math.min(text.getWidth(), bounds.getMaxX()));
            underline.setStartY(bounds.getMaxY() - 1);
            underline.setEndY(bounds.getMaxY() - 1);
        });
    }

    private void suggest(boolean wanted) {
        int caret = Math.min(text.getCaretPosition(), text.getLength());
        List<Lexicon.Completion> found = lexicon.getValue()
                .filter(known -> wanted)
                .map(known -> known.completions(text.getText(), caret))
                .orElse(List.of());
        completions.getItems().setAll(found);
        completions.getSelectionModel().selectFirst();
        completions.scrollTo(0);
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.SPACE && key.isControlDown()) {
            suggest(true);
            key.consume();
        } else if (!completions.getItems().isEmpty()) {
            MultipleSelectionModel<Lexicon.Completion> selection = completions.getSelectionModel();
            switch (key.getCode()) {
                case DOWN -> selection.selectNext();
                case UP -> selection.selectPrevious();
                case TAB, ENTER -> complete(selection.getSelectedItem());
                case ESCAPE -> suggest(false);
                default -> {
                    return;
                }
            }
            completions.scrollTo(Math.max(0, selection.getSelectedIndex() - 1));
            key.consume();
        } else if (key.getCode() == KeyCode.TAB && !key.isControlDown() && !key.isShiftDown()) {
            // A text area takes Tab as a character, and leaves only on Ctrl+Tab.
            key.consume();
            text.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.TAB, false, true, false, false));
        }
    }

    private void complete(Lexicon.Completion completion) {
        text.replaceText(completion.from(), text.getCaretPosition(), completion.text());
        suggest(false);
    }

    private final class CompletionCell extends ListCell<Lexicon.Completion> {
        CompletionCell() {
            setPrefWidth(0);
            // Taken before the list would take the focus from the text.
            addEventFilter(MouseEvent.MOUSE_PRESSED, event -> {
                Optional.ofNullable(getItem()).ifPresent(ConditionEditor.this::complete);
                event.consume();
            });
        }

        @Override
        protected void updateItem(Lexicon.@Nullable Completion completion, boolean empty) {
            super.updateItem(completion, empty);
            setText(completion == null ? "" : completion.text() + "   " + completion.meaning());
        }
    }
}
