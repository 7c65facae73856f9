package precon.ui.description;

import java.util.List;
import java.util.Optional;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;
import org.kordamp.ikonli.javafx.FontIcon;
import precon.symbolic.Condition;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** A condition in words over its formula. A click shows where it holds. */
final class ConditionRow extends HBox {
    private final FontIcon icon = new FontIcon();
    private final Label words = Widgets.text("");
    private final Label detail = Widgets.styled(Widgets.hint(""), "formula");

    ConditionRow() {
        super(6);
        var texts = new VBox(words, detail);
        setHgrow(texts, Priority.ALWAYS);
        getChildren().addAll(icon, texts);
        getStyleClass().add("condition");
    }

    /** Makes the box hold this many rows. They are reused, since a drag changes them many times a second. */
    static List<ConditionRow> fill(Pane box, int count) {
        while (box.getChildren().size() < count) {
            box.getChildren().add(new ConditionRow());
        }
        box.getChildren().remove(count, box.getChildren().size());
        return box.getChildren().stream().map(ConditionRow.class::cast).toList();
    }

    void show(DescriptionModel model, Condition condition, Feather sign, String remark) {
        icon.setIconCode(sign);
        words.setText(Words.capitalised(model.inWords(condition)));
        detail.setText(condition.text() + remark);
        pseudoClassStateChanged(Marks.PICKED, model.picked().getValue().equals(Optional.of(condition)));
        setOnMouseClicked(event -> model.toggle(condition));
        Widgets.pickedByKey(this, key -> model.toggle(condition));
    }
}
