package precon.ui.widget;

import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Control;
import org.controlsfx.control.PropertySheet;
import org.controlsfx.property.editor.PropertyEditor;
import precon.project.Edit;
import precon.ui.state.Session;
import precon.work.Setting;

/** Controls that show the open skill's settings, and change them with undoable edits. */
public final class SettingEditor {
    private SettingEditor() {}

    /** It listens to the session for good, so make it once. */
    public static Control of(Session session, Setting<?> setting) {
        ObservableValue<String> text = session.skill()
                .map(skill -> skill.settings().chosen().getOrDefault(setting.name(), String.valueOf(setting.usual())));
        Consumer<String> change = typed -> {
            if (!typed.equals(text.getValue())) {
                session.apply(Edit.set(setting, typed));
            }
        };
        Control editor = setting.usual() instanceof Boolean
                ? flag(text, change)
                : setting.choices().isEmpty() ? Widgets.field(text, change) : choice(setting, text, change);
        return Widgets.named(
                "setting-" + setting.name(),
                Widgets.explained(editor, setting.help() + "\nUsually: " + setting.usual()));
    }

    /** A searchable sheet of settings under their topics. */
    public static PropertySheet sheet(Session session, Map<String, List<Setting<?>>> topics) {
        var sheet = new PropertySheet();
        var seen = new HashSet<String>();
        topics.forEach((topic, settings) -> settings.stream()
                .filter(setting -> seen.add(setting.name()))
                .forEach(setting -> sheet.getItems().add(new Row(topic, setting, of(session, setting)))));
        sheet.setPropertyEditorFactory(row -> (Row) row);
        sheet.setMode(PropertySheet.Mode.CATEGORY);
        sheet.setModeSwitcherVisible(false);
        List<String> order = List.copyOf(topics.keySet());
        sheet.setCategoryComparator(Comparator.comparingInt(order::indexOf));
        return sheet;
    }

    private static Control flag(ObservableValue<String> text, Consumer<String> change) {
        var box = new CheckBox();
        text.subscribe(value -> box.setSelected(Boolean.parseBoolean(value)));
        box.setOnAction(event -> change.accept(String.valueOf(box.isSelected())));
        return box;
    }

    private static Control choice(Setting<?> setting, ObservableValue<String> text, Consumer<String> change) {
        ComboBox<String> box =
                Widgets.choice(setting.choices().stream().map(String::valueOf).toList(), option -> option);
        text.subscribe(box::setValue);
        box.valueProperty().subscribe((before, chosen) -> change.accept(chosen));
        return box;
    }

    /** Its control reads and writes the session itself, so the sheet has no value to carry. */
    private record Row(String topic, Setting<?> setting, Control control)
            implements PropertySheet.Item, PropertyEditor<Object> {
        @Override
        public Class<?> getType() {
            return Object.class;
        }

        @Override
        public String getCategory() {
            return topic;
        }

        @Override
        public String getName() {
            return setting.title();
        }

        @Override
        public String getDescription() {
            return setting.help();
        }

        @Override
        public Node getEditor() {
            return control;
        }

        @Override
        public Object getValue() {
            return setting;
        }

        @Override
        public void setValue(Object value) {}

        @Override
        public Optional<ObservableValue<?>> getObservableValue() {
            return Optional.empty();
        }
    }
}
