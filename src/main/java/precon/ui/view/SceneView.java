package precon.ui.view;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import precon.geometry.Box;
import precon.picture.Camera;
import precon.picture.Item;
import precon.picture.Look;
import precon.picture.Picture;
import precon.picture.ScenePicture;
import precon.render.Viewpoints;
import precon.scene.LabelSet;
import precon.scene.Scene;
import precon.scene.SceneObject;
import precon.ui.state.Appearance;
import precon.ui.state.Jobs;
import precon.ui.state.Live;
import precon.ui.state.Selection;
import precon.ui.state.Session;
import precon.ui.state.Values;
import precon.ui.widget.Widgets;
import precon.workbench.Document;

/** The open scene in 3D, with whatever the panels lay over it. */
public final class SceneView extends StackPane {
    private record Request(Document document, List<LabelSet> labelSets, Scene scene, Look look) {}

    /** The side is where the camera should turn to, if anywhere. */
    private record Drawn(Request request, Picture picture, Optional<Camera> side) {}

    private final Session session;
    private final PictureView view;
    private final ObjectProperty<Look.Colouring> colouring = new SimpleObjectProperty<>(Look.Colouring.PART);
    private final BooleanProperty captioned = new SimpleBooleanProperty(true);
    private final ObjectProperty<List<Look.Patch>> patches = new SimpleObjectProperty<>(List.of());
    private final ObjectProperty<List<Double>> clip =
            new SimpleObjectProperty<>(List.of(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY));
    private final List<ObservableValue<List<Item>>> overlays = new ArrayList<>();
    private final List<ObservableValue<List<Look.Patch>>> paints = new ArrayList<>();
    private final Live<Drawn> drawn;
    private final VBox banners = new VBox(6);
    private Optional<List<Object>> framed = Optional.empty();
    private volatile @Nullable Document aimedFor;

    public SceneView(Session session, Jobs jobs, Appearance appearance) {
        this.session = session;
        view = new PictureView(jobs, appearance);
        view.setId("scene-view");
        Selection selection = session.selection();
        drawn = jobs.live(
                "Loading the scene",
                jobs.merged(Values.derived(
                        this::request,
                        session.document(),
                        session.arrangement(),
                        session.skill(),
                        colouring,
                        captioned,
                        patches,
                        clip,
                        selection.objects(),
                        selection.hidden())),
                Values.ALWAYS,
                (request, progress) -> draw(request));
        drawn.latest().subscribe(latest -> compose());
        session.scene()
                .map(scene -> scene.map(Scene::name))
                .subscribe(name -> view.tool().get().cancel());
        view.onClick(this::select);

        var compass = new Compass(view);
        Label empty = Widgets.hint("");
        empty.textProperty()
                .bind(Values.derived(
                        () -> session.scene().getValue().isEmpty()
                                ? "No scenes yet. Drop scans or a folder here, or choose File > Add scans."
                                : drawn.problem().getValue(),
                        session.scene(),
                        drawn.problem()));
        empty.setMouseTransparent(true);
        empty.setMaxWidth(460);
        banners.setPickOnBounds(false);
        banners.setFillWidth(false);
        banners.setMaxHeight(USE_PREF_SIZE);
        banners.heightProperty().subscribe(height -> view.coverTop(height.doubleValue() - 8));
        setAlignment(banners, Pos.TOP_LEFT);
        banners.setPadding(new Insets(10));
        setAlignment(compass, Pos.BOTTOM_LEFT);
        setMargin(compass, new Insets(8));
        setMinSize(240, 160);
        getChildren().addAll(view, compass, empty, banners);
    }

    public PictureView view() {
        return view;
    }

    public ObjectProperty<Look.Colouring> colouring() {
        return colouring;
    }

    public BooleanProperty captioned() {
        return captioned;
    }

    /** Shows only the points between two heights; infinite ones show all. */
    public void clipTo(double lowest, double highest) {
        clip.set(List.of(lowest, highest));
    }

    public void addOverlay(ObservableValue<List<Item>> items) {
        overlays.add(items);
        items.subscribe(changed -> compose());
    }

    public void addPaint(ObservableValue<List<Look.Patch>> paint) {
        paints.add(paint);
        paint.subscribe(changed -> patches.set(
                paints.stream().flatMap(each -> each.getValue().stream()).toList()));
    }

    /** Puts a node at the top left of the view, under those already there. */
    public void addBanner(Node banner) {
        banner.managedProperty().bind(banner.visibleProperty());
        banners.getChildren().add(banner);
    }

    /** Puts a key to some colours at the bottom right of the view. */
    public void addLegend(Region legend) {
        legend.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        legend.setMouseTransparent(true);
        setAlignment(legend, Pos.BOTTOM_RIGHT);
        setMargin(legend, new Insets(8));
        getChildren().add(legend);
    }

    /** Frames the selected objects, or else the scene. */
    public void frameSelection() {
        Set<String> selected = session.selection().objects().get();
        Optional<Box> box = session.shownScene().getValue().stream()
                .flatMap(scene -> scene.objects().stream())
                .filter(object -> selected.contains(object.name()))
                .map(object -> object.pose().apply(object.shape().surface().bounds()))
                .reduce(Box::union);
        view.frameBox(box.map(found -> found.grownBy(0.1 * found.size().length()))
                .orElse(view.picture().get().focus()));
    }

    private Optional<Request> request() {
        Selection selection = session.selection();
        var look = new Look(
                colouring.get(),
                selection.objects().get(),
                selection.hidden().get(),
                patches.get(),
                clip.get().get(0),
                clip.get().get(1),
                captioned.get());
        return session.arrangement()
                .getValue()
                .map(scene -> new Request(
                        session.document().getValue(),
                        session.skill().getValue().labelSets(),
                        scene,
                        look));
    }

    /** A side is chosen for a project's first scene, and then kept, so that scenes can be compared. */
    private Drawn draw(Request request) {
        Picture picture = ScenePicture.of(request.labelSets(), request.scene(), request.look());
        boolean first = !request.document().equals(aimedFor);
        return new Drawn(
                request,
                picture,
                Viewpoints.ofSensor(picture, request.scene())
                        .or(() ->
                                first ? Optional.of(Viewpoints.clearest(picture, request.scene())) : Optional.empty()));
    }

    private void compose() {
        Optional<Drawn> latest = drawn.latest().getValue();
        Picture picture = latest.map(scene -> scene.picture()
                        .with(overlays.stream()
                                .flatMap(items -> items.getValue().stream())
                                .toList()))
                .orElse(Picture.EMPTY);
        view.picture().set(picture);
        Optional<List<Object>> subject = latest.map(Drawn::request)
                .map(request -> List.of(
                        request.document(),
                        request.scene().name(),
                        request.scene().objects().isEmpty()));
        if (!subject.equals(framed)) {
            framed = subject;
            latest.flatMap(Drawn::side).ifPresent(view::turnTo);
            latest.ifPresent(scene -> aimedFor = scene.request().document());
            view.frameBox(picture.focus());
        }
    }

    public void select(Pointer pointer) {
        Optional<String> picked = pointer.pick()
                .flatMap(pick -> session.shownScene().getValue().flatMap(scene -> scene.object(pick.tag())))
                .map(SceneObject::name);
        var selected = new HashSet<>(
                pointer.shift() || pointer.shortcut()
                        ? session.selection().objects().get()
                        : Set.of());
        picked.filter(name -> !selected.remove(name)).ifPresent(selected::add);
        session.selection().objects().set(Set.copyOf(selected));
        if (pointer.clicks() == 2) {
            frameSelection();
        }
    }
}
