package precon.ui.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import org.junit.jupiter.api.Test;
import precon.work.BadInputException;

class LiveTest {
    private final Deque<Runnable> background = new ArrayDeque<>();
    private final Notices notices = new Notices(Path.of("target/live-test.log"));
    private final Jobs jobs = new Jobs(background::add, Runnable::run, notices);
    private final ObjectProperty<Optional<Integer>> input = new SimpleObjectProperty<>(Optional.of(1));
    private final BooleanProperty wanted = new SimpleBooleanProperty(true);
    private final List<Integer> finished = new ArrayList<>();
    private final Live<String> live = jobs.live("Spelling", input, wanted, (number, progress) -> {
        progress.report(0);
        if (number < 0) {
            throw new BadInputException("negative");
        }
        finished.add(number);
        return "n" + number;
    });

    private void runAll() {
        while (!background.isEmpty()) {
            background.removeLast().run();
        }
    }

    @Test
    void onlyTheNewestInputIsWorkedOut() {
        input.set(Optional.of(2));
        input.set(Optional.of(3));
        runAll();

        assertThat(finished).containsExactly(3);
        assertThat(live.current().getValue()).contains("n3");
    }

    @Test
    void anOldResultIsNeverCurrent() {
        runAll();
        var seen = new ArrayList<String>();
        live.current()
                .subscribe(result -> result.ifPresent(
                        text -> seen.add(text + " for " + input.get().orElseThrow())));

        input.set(Optional.of(2));
        assertThat(live.current().getValue()).isEmpty();
        assertThat(live.latest().getValue()).contains("n1");
        input.set(Optional.of(1));
        runAll();

        assertThat(seen).containsOnly("n1 for 1");
        assertThat(live.current().getValue()).contains("n1");
    }

    @Test
    void aPauseHoldsWorkBack() {
        runAll();
        wanted.set(false);
        input.set(Optional.of(2));
        runAll();
        assertThat(live.current().getValue()).isEmpty();

        wanted.set(true);
        runAll();
        assertThat(live.current().getValue()).contains("n2");
    }

    @Test
    void aProblemBelongsToItsInputAndACancelledRunCanBeRepeated() {
        input.set(Optional.of(-1));
        runAll();
        assertThat(live.problem().getValue()).isEqualTo("negative");

        input.set(Optional.of(2));
        assertThat(live.problem().getValue()).isEmpty();
        jobs.running().forEach(Job::cancel);
        runAll();
        assertThat(live.problem().getValue()).isEqualTo("Cancelled.");

        live.retry();
        runAll();
        assertThat(live.current().getValue()).contains("n2");
    }
}
