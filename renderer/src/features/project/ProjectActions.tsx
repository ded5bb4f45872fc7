import { FilePlus, FolderOpen, FolderOutput, History, House, Save } from "lucide-react";
import { trySave, useActions, useDialogs } from "../../workbench";
import { chooseAndOpen, closeProject, saveElsewhere } from "./commands";
import { useT } from "./messages";

/** Puts the project's commands in the menu and the palette. */
export function ProjectActions() {
  const t = useT();
  const show = (shown: "new" | "history") => () => useDialogs.setState({ shown });
  const group = "project";
  useActions([
    { id: "project.new", group, label: t("newProject"), icon: FilePlus, run: show("new") },
    {
      id: "project.open",
      group,
      label: t("openProject"),
      icon: FolderOpen,
      keys: "mod+o",
      run: chooseAndOpen,
    },
    { id: "project.save", group, label: t("saveNow"), icon: Save, keys: "mod+s", run: trySave },
    {
      id: "project.copy",
      group,
      label: t("saveElsewhere"),
      icon: FolderOutput,
      run: saveElsewhere,
    },
    { id: "project.history", group, label: t("history"), icon: History, run: show("history") },
    { id: "project.close", group, label: t("closeProject"), icon: House, run: closeProject },
  ]);
  return null;
}
