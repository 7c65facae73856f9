package precon.project;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Optional;
import java.util.function.UnaryOperator;
import precon.segment.objects.PieceNotes;

/** The project with its earlier and undone versions. Versions share all that did not change, so nobody writes an inverse. */
public final class History {
    private static final int MOST_STEPS = 1000;

    private record Step(String title, Project project) {}

    private final Deque<Step> earlier = new ArrayDeque<>();
    private final Deque<Step> undone = new ArrayDeque<>();
    private Project current;

    public History(Project opened) {
        current = opened;
    }

    public Project current() {
        return current;
    }

    /** A change that changes nothing is no step. */
    public void apply(String title, UnaryOperator<Project> change) {
        Project next = change.apply(current);
        if (next.equals(current)) {
            return;
        }
        earlier.push(new Step(title, current));
        if (earlier.size() > MOST_STEPS) {
            earlier.removeLast();
        }
        undone.clear();
        current = next;
    }

    public void apply(String skillName, Edit edit) {
        apply(
                edit.title(),
                project -> project.changing(
                        skillName,
                        skill -> PieceNotes.following(skill, edit.change().apply(skill))));
    }

    public Optional<String> undoTitle() {
        return Optional.ofNullable(earlier.peek()).map(Step::title);
    }

    public Optional<String> redoTitle() {
        return Optional.ofNullable(undone.peek()).map(Step::title);
    }

    public void undo() {
        move(earlier, undone);
    }

    public void redo() {
        move(undone, earlier);
    }

    private void move(Deque<Step> from, Deque<Step> to) {
        Step step = from.poll();
        if (step != null) {
            to.push(new Step(step.title(), current));
            current = step.project();
        }
    }
}
