package precon.ui.learn;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Optional;
import java.util.stream.IntStream;
import javafx.geometry.Point2D;
import javafx.geometry.VPos;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.Tooltip;
import javafx.scene.input.MouseEvent;
import javafx.scene.paint.Color;
import javafx.scene.shape.ArcType;
import javafx.scene.text.Font;
import javafx.scene.text.TextAlignment;
import precon.forest.Tree;
import precon.picture.RegionFigures;
import precon.picture.Rgb;
import precon.picture.TreeLayout;
import precon.ui.state.Appearance;
import precon.ui.state.Values;
import precon.ui.widget.Easel;
import precon.ui.widget.Widgets;
import precon.work.Words;

/** The chosen tree, with this scene's path through it. The wheel zooms, a drag pans and a click picks a node. */
final class TreeDiagram extends Easel {
    private static final double LANE = 1.05;
    private static final double RADIUS = 0.27;
    private static final double LARGEST_FITTED_CELL = 58;

    private final TreeChoice choice;
    private final Tooltip tooltip = Widgets.tooltip("");
    private Optional<Tree> fittedTree = Optional.empty();
    private boolean moved;
    private double cell = 40;
    /** A tall tree is spread out sideways, so its columns may be wider than its cells. */
    private double column = 40;

    private double fittedColumn = 40;
    private Point2D origin = Point2D.ZERO;
    private Point2D grabbed = Point2D.ZERO;

    TreeDiagram(Appearance appearance, TreeChoice choice) {
        super(appearance);
        this.choice = choice;
        setId("tree-diagram");
        setMinSize(120, 60);

        Tooltip.install(this, tooltip);
        Values.follow(this::repaint, choice.shown(), choice.node());
        setOnMouseMoved(
                mouse -> tooltip.setText(
                        nodeAt(mouse)
                                .map(this::describe)
                                .orElse(
                                        "Passing a test leads right, failing it down. Scroll to zoom, drag to pan, double-click to fit.")));
        setOnMousePressed(mouse -> grabbed = origin.subtract(mouse.getX(), mouse.getY()));
        setOnMouseDragged(mouse -> move(cell, column, grabbed.add(mouse.getX(), mouse.getY())));
        setOnScroll(wheel -> {
            double next = Math.max(0.2, Math.min(160, cell * Math.exp(wheel.getDeltaY() / 200)));
            var at = new Point2D(wheel.getX(), wheel.getY());
            double nextColumn = Math.max(next, Math.min(column, fittedColumn));
            move(
                    next,
                    nextColumn,
                    at.add(
                            (origin.getX() - at.getX()) * nextColumn / column,
                            (origin.getY() - at.getY()) * next / cell));
        });
        setOnMouseClicked(mouse -> {
            if (mouse.isStillSincePress()) {
                moved &= mouse.getClickCount() < 2;
                nodeAt(mouse).ifPresentOrElse(choice::pickNode, this::repaint);
            }
        });
    }

    private void move(double newCell, double newColumn, Point2D newOrigin) {
        column = newColumn;
        moved = true;
        cell = newCell;
        origin = newOrigin;
        repaint();
    }

    Point2D centreOf(TreeLayout layout, int node) {
        return origin.add(layout.depth(node) * column, layout.lane(node) * cell * LANE);
    }

    private Optional<Integer> nodeAt(MouseEvent mouse) {
        return choice.shown()
                .getValue()
                .flatMap(shown -> IntStream.range(
                                0, shown.layout().tree().nodes().size())
                        .filter(node -> centreOf(shown.layout(), node).distance(mouse.getX(), mouse.getY())
                                < Math.max(5, 0.48 * cell))
                        .boxed()
                        .min(Comparator.comparingDouble(
                                node -> centreOf(shown.layout(), node).distance(mouse.getX(), mouse.getY()))));
    }

    private String describe(int index) {
        TreeChoice.Shown shown = choice.shown().getValue().orElseThrow();
        Tree.Node node = shown.layout().tree().node(index);
        return shown.step(index).map(TreeChoice.Step::words).orElse(node.vote() ? "Votes valid" : "Votes invalid")
                + "\n" + node.valid() + " valid and " + Words.count(node.invalid(), "invalid scene") + " get here.";
    }

    @Override
    protected void paint(GraphicsContext pen) {
        choice.shown().getValue().ifPresent(shown -> {
            TreeLayout layout = shown.layout();
            moved &= fittedTree.equals(Optional.of(layout.tree()));
            fittedTree = Optional.of(layout.tree());
            if (!moved) {
                fittedColumn = Math.min(LARGEST_FITTED_CELL, (getWidth() - 12) / layout.columns());
                column = fittedColumn;
                cell = Math.min(column, (getHeight() - 8) / (layout.rows() * LANE));
                origin = new Point2D(
                        (getWidth() - (layout.columns() - 1) * column) / 2,
                        (getHeight() - (layout.rows() - 1) * cell * LANE) / 2);
            }
            pen.setTextAlign(TextAlignment.CENTER);
            pen.setTextBaseline(VPos.CENTER);
            IntStream.range(1, layout.tree().nodes().size()).forEach(node -> edge(pen, layout, node, false));
            shown.path().stream().skip(1).forEach(node -> edge(pen, layout, node, true));
            var numbers = new HashMap<Integer, Integer>();
            shown.steps().forEach(step -> numbers.put(step.node(), numbers.size() + 1));
            IntStream.range(0, layout.tree().nodes().size())
                    .forEach(node -> node(pen, shown, node, numbers.getOrDefault(node, 0)));
        });
    }

    private void edge(GraphicsContext pen, TreeLayout layout, int node, boolean onPath) {
        Point2D from = centreOf(layout, layout.parent(node));
        Point2D to = centreOf(layout, node);
        double bend = from.getX() + column / 2;
        pen.setStroke(onPath ? accent() : faint());
        pen.setLineWidth(onPath ? Math.max(1.5, Math.min(3, cell / 12)) : 1);
        if (from.getY() == to.getY()) {
            pen.strokeLine(from.getX(), from.getY(), to.getX(), to.getY());
        } else {
            pen.strokePolyline(
                    new double[] {from.getX(), bend, bend, to.getX()},
                    new double[] {from.getY(), from.getY() + cell / 2, to.getY(), to.getY()},
                    4);
        }
        if (cell > 36 && layout.parent(node) == 0 && !onPath) {
            pen.setFill(faint().interpolate(ink(), 0.5));
            pen.setFont(Font.font(10));
            pen.fillText(
                    from.getY() == to.getY() ? "yes" : "no",
                    from.getY() == to.getY() ? bend : bend - 12,
                    from.getY() == to.getY() ? from.getY() - 9 : from.getY() + 0.7 * cell);
        }
    }

    /** A test is a ring divided as its scenes are, with its number in the list; a leaf is a square with their count. */
    private void node(GraphicsContext pen, TreeChoice.Shown shown, int index, int number) {
        Tree.Node node = shown.layout().tree().node(index);
        Point2D at = centreOf(shown.layout(), index);
        double radius = Math.max(shown.path().contains(index) ? 4 : 1.5, RADIUS * cell);
        if (choice.node().getValue().equals(Optional.of(index))) {
            pen.setFill(Widgets.colour(Rgb.SELECTION));
            pen.fillRoundRect(
                    at.getX() - radius - 3,
                    at.getY() - radius - 3,
                    2 * radius + 6,
                    2 * radius + 6,
                    node.isLeaf() ? radius : 4 * radius,
                    node.isLeaf() ? radius : 4 * radius);
        }
        boolean onPath = shown.path().contains(index);
        if (node.isLeaf()) {
            pen.setFill(Widgets.colour(RegionFigures.colour(node.vote())).interpolate(paper(), onPath ? 0 : 0.55));
            pen.fillRoundRect(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius, radius / 2, radius / 2);
        } else {
            pen.setFill(Widgets.colour(Rgb.INVALID));
            pen.fillOval(at.getX() - radius, at.getY() - radius, 2 * radius, 2 * radius);
            pen.setFill(Widgets.colour(Rgb.VALID));
            pen.fillArc(
                    at.getX() - radius,
                    at.getY() - radius,
                    2 * radius,
                    2 * radius,
                    90,
                    360.0 * node.valid() / Math.max(1, node.valid() + node.invalid()),
                    ArcType.ROUND);
            pen.setFill(paper());
            pen.fillOval(at.getX() - 0.72 * radius, at.getY() - 0.72 * radius, 1.44 * radius, 1.44 * radius);
        }
        String text = String.valueOf(node.isLeaf() ? node.valid() + node.invalid() : number);
        double size = Math.min(Math.max(9, 0.9 * radius), 2.6 * radius / text.length());
        if (size >= 7 && radius >= 6) {
            pen.setFont(Font.font(size));
            pen.setFill(node.isLeaf() && onPath ? Color.web("#10141b") : ink());
            pen.fillText(text, at.getX(), at.getY());
        }
    }
}
