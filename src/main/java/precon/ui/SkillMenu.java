package precon.ui;

import java.util.List;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Menu;
import precon.project.Edit;
import precon.project.Project;
import precon.scene.Skill;
import precon.ui.state.Session;
import precon.ui.widget.Dialogs;
import precon.ui.widget.Widgets;

/** Adds, renames and deletes the project's skills. */
final class SkillMenu {
    private SkillMenu() {}

    static Menu of(Session session, Node owner) {
        Supplier<String> open = () -> session.skill().getValue().name();
        Consumer<String> add = name ->
                session.apply("add skill", project -> project.adding(Skill.of(freeName(project, name, ""), List.of())));
        Consumer<String> rename = name -> session.apply(
                "rename skill",
                project ->
                        project.changing(open.get(), skill -> skill.withName(freeName(project, name, skill.name()))));
        return new Menu(
                "Skill",
                null,
                Widgets.item("New skill...", "", () -> Dialogs.askText(owner, "New skill", "Name", "", add)),
                Widgets.item(
                        "Rename skill...",
                        "",
                        () -> Dialogs.askText(owner, "Rename skill", "Name", open.get(), rename)),
                Widgets.item(
                        "Delete skill",
                        "",
                        () -> session.apply("delete skill", project -> project.without(open.get()))));
    }

    private static String freeName(Project project, String wanted, String own) {
        return Edit.freeName(
                "skill",
                wanted,
                name -> !name.equals(own) && project.skill(name).isPresent());
    }
}
