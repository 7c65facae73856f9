package precon.ui.widget;

import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.layout.StackPane;
import precon.ui.state.Jobs;

/**
 * Shows one of its panels at a time. Styling is slow, so each new panel comes in a turn of its own, and the others stay
 * in the window: a node that comes back is styled anew.
 */
public final class Deck extends StackPane {
    private final Jobs jobs;
    private final Set<Node> known = new LinkedHashSet<>();

    public Deck(Jobs jobs) {
        this.jobs = jobs;
        setMinSize(0, 0);
        sceneProperty().subscribe(scene -> enterNext());
    }

    /** A deck of one panel, which thus comes later than those around it. */
    public static Deck of(Jobs jobs, Node panel) {
        var deck = new Deck(jobs);
        deck.show(Optional.of(panel));
        return deck;
    }

    public void show(Optional<? extends Node> panel) {
        panel.filter(known::add).ifPresent(added -> enterNext());
        for (Node each : known) {
            each.setVisible(panel.equals(Optional.of(each)));
            each.setManaged(each.isVisible());
        }
    }

    private void enterNext() {
        if (getScene() != null) {
            jobs.inTurn(() -> known.stream()
                    .filter(panel -> panel.getParent() == null)
                    .findFirst()
                    .ifPresent(panel -> {
                        getChildren().add(panel);
                        applyCss();
                        layout();
                        enterNext();
                    }));
        }
    }
}
