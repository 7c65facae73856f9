package precon.ui.lesson;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import javafx.scene.Node;
import precon.scene.Skill;
import precon.ui.desk.Desk;
import precon.workbench.LessonSkills;
import precon.workbench.Sample;

/** The lessons. Each one's text is a resource: its title, then a paragraph for each step. */
public enum Lesson {
    SCAN,
    TREE,
    FOREST,
    RELATIONS,
    BOTTLE;

    public String title() {
        return paragraphs().get(0);
    }

    public String id() {
        return name().toLowerCase(Locale.ROOT);
    }

    List<String> paragraphs() {
        try (InputStream in =
                Objects.requireNonNull(Lesson.class.getResourceAsStream("/precon/lessons/" + id() + ".txt"))) {
            return List.of(new String(in.readAllBytes(), StandardCharsets.UTF_8)
                    .strip()
                    .split("\n\n"));
        } catch (IOException failure) {
            throw new UncheckedIOException(failure);
        }
    }

    /** What the student works on. It reads files. */
    public Skill skill() {
        return switch (this) {
            case SCAN -> LessonSkills.oneRawScan();
            case TREE -> Skill.of("tree", List.of());
            case FOREST -> LessonSkills.placingWithOneTree();
            case RELATIONS -> LessonSkills.twoBoxes();
            case BOTTLE -> Sample.named("table").skill();
        };
    }

    Script script(Desk desk, Node window) {
        return switch (this) {
            case SCAN -> Scripts.scan(desk);
            case TREE -> new TreeBoard(desk).script();
            case FOREST -> Scripts.forest(desk);
            case RELATIONS -> Scripts.relations(desk);
            case BOTTLE -> Scripts.bottle(desk, window);
        };
    }
}
