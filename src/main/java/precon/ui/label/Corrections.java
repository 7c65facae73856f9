package precon.ui.label;

import java.util.ArrayDeque;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.CancellationException;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import precon.picture.Look;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.ui.state.Session;
import precon.work.Words;
import precon.workbench.CorrectObjects;
import precon.workbench.Document;

/** Runs corrections off the window's thread, one after another, so that each starts from the last one's result. */
final class Corrections {
    private record Correction(
            Document document,
            String skill,
            String scene,
            String title,
            BiFunction<Scene, CorrectObjects.Scope, CorrectObjects.Outcome> work,
            Runnable ended) {}

    private final Desk desk;
    private final Session session;
    private final Locks locks;
    private final Queue<Correction> waiting = new ArrayDeque<>();

    Corrections(Desk desk, Locks locks) {
        this.desk = desk;
        this.locks = locks;
        session = desk.session();
    }

    /** Makes one undo step of the work's outcome for the open scene. {@code ended} runs whatever becomes of it. */
    void submit(String title, BiFunction<Scene, CorrectObjects.Scope, CorrectObjects.Outcome> work, Runnable ended) {
        session.scene().getValue().ifPresent(scene -> {
            waiting.add(new Correction(
                    session.document().getValue(),
                    session.skill().getValue().name(),
                    scene.name(),
                    title,
                    work,
                    ended));
            if (waiting.size() == 1) {
                start(scope(scene));
            }
        });
    }

    private CorrectObjects.Scope scope(Scene scene) {
        return new CorrectObjects.Scope(
                session.selection().objects().get(),
                session.selection().hidden().get(),
                locks.in(scene));
    }

    private Optional<Scene> sceneOf(Correction correction) {
        Skill skill = session.skill().getValue();
        return skill.scene(correction.scene)
                .filter(scene -> skill.name().equals(correction.skill)
                        && session.document().getValue().equals(correction.document));
    }

    private void start(CorrectObjects.Scope scope) {
        Correction correction = waiting.element();
        sceneOf(correction)
                .ifPresentOrElse(
                        before -> desk.jobs()
                                .run(
                                        Words.capitalised(correction.title),
                                        progress -> correction.work.apply(before, scope),
                                        outcome -> finish(before, scope, outcome),
                                        failure -> {
                                            if (!(failure instanceof CancellationException)) {
                                                desk.notices().failed(failure);
                                            }
                                            next(scope);
                                        }),
                        () -> next(scope));
    }

    private void finish(Scene before, CorrectObjects.Scope scope, CorrectObjects.Outcome outcome) {
        Correction correction = waiting.element();
        if (!sceneOf(correction).map(Scene::objects).equals(Optional.of(before.objects()))) {
            start(scope);
            return;
        }
        if (!outcome.scene().equals(before)) {
            // Names are used again, and a new object must not be born hidden or locked.
            Predicate<String> lasts = name -> name.equals(Look.BACKDROP)
                    || (before.object(name).isPresent()
                            && outcome.scene().object(name).isPresent());
            locks.keepOnly(before, lasts);
            if (isOpen(correction)) {
                session.selection()
                        .hidden()
                        .set(session.selection().hidden().get().stream()
                                .filter(lasts)
                                .collect(Collectors.toSet()));
            }
            session.apply(CorrectObjects.edit(correction.title, outcome.scene()));
        }
        if (isOpen(correction) && session.selection().objects().get().stream().allMatch(scope.selected()::contains)) {
            session.selection()
                    .objects()
                    .set(outcome.selected().stream()
                            .filter(name -> outcome.scene().object(name).isPresent())
                            .collect(Collectors.toUnmodifiableSet()));
        }
        desk.notices().tell(outcome.news());
        next(new CorrectObjects.Scope(outcome.selected(), scope.hidden(), scope.locked()));
    }

    private boolean isOpen(Correction correction) {
        return session.scene().getValue().map(Scene::name).equals(Optional.of(correction.scene));
    }

    private void next(CorrectObjects.Scope last) {
        waiting.remove().ended.run();
        if (!waiting.isEmpty()) {
            start(isOpen(waiting.element()) ? scope(session.scene().getValue().orElseThrow()) : last);
        }
    }
}
