package precon.ui.state;

import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.beans.value.ObservableValueBase;
import precon.cloud.CloudRef;
import precon.project.Edit;
import precon.project.History;
import precon.project.Project;
import precon.scene.Scene;
import precon.scene.Skill;
import precon.scene.Verdict;
import precon.workbench.Document;

/** The open project with its history, and the skill and scene that the user has before them. */
public final class Session {
    private record Place(Project project, Skill skill, Optional<Scene> scene, Optional<Scene> preview) {}

    private final Notices notices;
    private final Autosave autosave;
    private final Selection selection = new Selection();
    private final ObjectProperty<Document> document;
    private final ObjectProperty<Place> place;
    private final ObservableValue<Project> project;
    private final ObservableValue<Skill> skill;
    private final ObservableValue<Optional<Scene>> scene;
    private final ObservableValue<Optional<Scene>> preview;
    private final ObservableValue<Optional<Scene>> shownScene;
    private final ObservableValue<Optional<Scene>> arrangement;
    private final ObjectProperty<Set<CloudRef>> lostClouds = new SimpleObjectProperty<>(Set.of());
    private final ObservableValue<Skill> usableSkill;
    private History history;

    public Session(Document opened, Jobs jobs, Notices notices) {
        this.notices = notices;
        autosave = new Autosave(jobs, notices, opened);
        document = new SimpleObjectProperty<>(opened);
        history = new History(opened.opened());
        place = new SimpleObjectProperty<>(
                start(opened.opened(), opened.opened().skills().get(0)));
        // All come from one value, so a listener to any of them finds the others already up to date.
        project = view(Place::project);
        skill = view(Place::skill);
        scene = view(Place::scene);
        preview = view(Place::preview);
        shownScene = view(now -> now.preview().or(now::scene));
        arrangement = view(now -> now.preview().or(now::scene).map(shown -> shown.withVerdict(Verdict.UNLABELLED)));
        usableSkill = Values.derived(this::withoutLostScenes, skill, lostClouds);
    }

    private <T> ObservableValue<T> view(Function<Place, T> part) {
        return new ObservableValueBase<T>() {
            {
                place.addListener((observed, before, after) -> {
                    if (!part.apply(before).equals(part.apply(after))) {
                        fireValueChangedEvent();
                    }
                });
            }

            @Override
            public T getValue() {
                return part.apply(place.get());
            }
        };
    }

    public ObservableValue<Document> document() {
        return document;
    }

    public ObservableValue<Project> project() {
        return project;
    }

    public ObservableValue<Skill> skill() {
        return skill;
    }

    /** The skill less the scenes whose clouds cannot be read: what a learner should be given. */
    public ObservableValue<Skill> usableSkill() {
        return usableSkill;
    }

    public void setLostClouds(Set<CloudRef> lost) {
        lostClouds.set(lost);
    }

    private Skill withoutLostScenes() {
        Skill whole = skill.getValue();
        return lostClouds.get().isEmpty()
                ? whole
                : whole.withScenes(whole.scenes().stream()
                        .filter(each -> each.clouds().noneMatch(lostClouds.get()::contains))
                        .toList());
    }

    /** The open scene as it is saved. */
    public ObservableValue<Optional<Scene>> scene() {
        return scene;
    }

    /** An unsaved variant of the open scene, as during a drag. Any change of the scene ends it. */
    public ObservableValue<Optional<Scene>> preview() {
        return preview;
    }

    /** The preview if there is one, else the open scene: what the view, the votes and the description follow. */
    public ObservableValue<Optional<Scene>> shownScene() {
        return shownScene;
    }

    /** The shown scene without its label, for work that labelling need not start again. */
    public ObservableValue<Optional<Scene>> arrangement() {
        return arrangement;
    }

    public Selection selection() {
        return selection;
    }

    public Autosave autosave() {
        return autosave;
    }

    public Optional<String> undoTitle() {
        return history.undoTitle();
    }

    public Optional<String> redoTitle() {
        return history.redoTitle();
    }

    /** Leaves the open project, so call it only once {@link Autosave#whenSettled} says so. */
    public void open(Document next) {
        autosave.switchTo(next);
        history = new History(next.opened());
        lostClouds.set(Set.of());
        selection.lit().set(Optional.empty());
        leaveScene();
        go(start(next.opened(), next.opened().skills().get(0)));
        document.set(next);
    }

    public void showSkill(String name) {
        history.current()
                .skill(name)
                .filter(chosen -> !chosen.equals(skill.getValue()))
                .ifPresent(chosen -> {
                    selection.lit().set(Optional.empty());
                    leaveScene();
                    go(start(history.current(), chosen));
                });
    }

    public void showScene(String name) {
        Place now = place.get();
        now.skill()
                .scene(name)
                .filter(chosen -> !now.scene().equals(Optional.of(chosen)))
                .ifPresent(chosen -> go(new Place(now.project(), now.skill(), Optional.of(chosen), Optional.empty())));
    }

    public void preview(Scene variant) {
        Place now = place.get();
        go(new Place(
                now.project(),
                now.skill(),
                now.scene(),
                Optional.of(variant).filter(changed -> !now.scene().equals(Optional.of(changed)))));
    }

    public void endPreview() {
        scene.getValue().ifPresent(this::preview);
    }

    /** Makes one undoable change to the open skill. Bad input is shown to the user; says whether it worked. */
    public boolean apply(Edit edit) {
        return change(() -> history.apply(skill.getValue().name(), edit), false);
    }

    /** For changes to the list of skills. */
    public boolean apply(String title, UnaryOperator<Project> change) {
        return change(() -> history.apply(title, change), true);
    }

    public void undo() {
        history.undoTitle().ifPresent(title -> notices.tell("Undid: " + title));
        change(history::undo, true);
    }

    public void redo() {
        history.redoTitle().ifPresent(title -> notices.tell("Redid: " + title));
        change(history::redo, true);
    }

    private boolean change(Runnable step, boolean goToChange) {
        if (!notices.attempt(step)) {
            return false;
        }
        Place before = place.get();
        Project after = history.current();
        Skill shown = successor(
                        before.project().skills(), after.skills(), Optional.of(before.skill()), Skill::name, goToChange)
                .orElseThrow();
        Optional<Scene> open =
                successor(before.skill().scenes(), shown.scenes(), before.scene(), Scene::name, goToChange);
        autosave.save(after);
        go(new Place(after, shown, open, open.equals(before.scene()) ? before.preview() : Optional.empty()));
        return true;
    }

    /** What to show after a change: if asked, the one item that changed; else the same one, or the one now in its place. */
    private static <T> Optional<T> successor(
            List<T> before, List<T> after, Optional<T> shown, Function<T, String> name, boolean goToChange) {
        if (goToChange) {
            Set<T> old = Collections.newSetFromMap(new IdentityHashMap<>());
            old.addAll(before);
            List<T> changed = after.stream().filter(item -> !old.contains(item)).toList();
            if (changed.size() == 1) {
                return Optional.of(changed.get(0));
            }
        }
        Optional<String> shownName = shown.map(name);
        return after.stream()
                .filter(item -> shownName.equals(Optional.of(name.apply(item))))
                .findFirst()
                .or(() -> after.stream()
                        .skip(Math.max(
                                0,
                                Math.min(
                                        after.size() - 1,
                                        shown.map(before::indexOf).orElse(0))))
                        .findFirst());
    }

    /** A valid scene shows best what a skill is about. */
    private static Place start(Project project, Skill skill) {
        return new Place(
                project,
                skill,
                Stream.concat(skill.scenesMarked(Verdict.VALID).stream(), skill.scenes().stream())
                        .findFirst(),
                Optional.empty());
    }

    private void leaveScene() {
        selection.objects().set(Set.of());
        selection.hidden().set(Set.of());
    }

    private void go(Place next) {
        if (!next.scene().map(Scene::name).equals(scene.getValue().map(Scene::name))) {
            leaveScene();
        }
        place.set(next);
        Optional<Scene> shown = shownScene.getValue();
        selection
                .objects()
                .set(selection.objects().get().stream()
                        .filter(name -> shown.flatMap(open -> open.object(name)).isPresent())
                        .collect(Collectors.toUnmodifiableSet()));
    }
}
