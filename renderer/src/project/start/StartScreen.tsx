import { FolderOpen, type LucideIcon, PackageOpen, Plus } from "lucide-react";
import { type DragEvent, useRef } from "react";
import { PreferenceButtons, useActions } from "../../shell";
import { FileInput, Logo } from "../../ui";
import { chooseAndOpen, importFile } from "../commands";
import { useDialogs } from "../dialogs";
import { useProjectSession } from "../session";
import { CaseSketch } from "./CaseSketch";
import { useT } from "./messages";
import { RecentProjects } from "./RecentProjects";
import { Samples } from "./Samples";
import "./start.css";

function Way(props: { icon: LucideIcon; label: string; hint: string; onClick(): void }) {
  return (
    <button type="button" className="start-way" onClick={props.onClick}>
      <props.icon size={20} />
      <strong>{props.label}</strong>
      <span className="muted">{props.hint}</span>
    </button>
  );
}

function importDropped(event: DragEvent) {
  const [file] = event.dataTransfer.files;
  // The desktop app learns the path of a drop that the page leaves, and opens a project in place.
  if (useProjectSession.getState().start?.host === "electron" && !/\.zip$/i.test(file?.name ?? ""))
    return;
  event.preventDefault();
  if (file) void importFile(file);
}

export function StartScreen() {
  const t = useT();
  const fileInput = useRef<HTMLInputElement>(null);
  const showNew = () => useDialogs.setState({ shown: "new" });
  // For the desktop app's menu bar.
  useActions([
    { id: "project.new", group: "project", label: t("new"), run: showNew },
    { id: "project.open", group: "project", label: t("open"), run: chooseAndOpen },
  ]);
  return (
    <main className="start" onDragOver={(event) => event.preventDefault()} onDrop={importDropped}>
      <div className="start-cover">
        <Logo size={44} />
        <h1>Casewright</h1>
        <p>{t("tagline")}</p>
        <CaseSketch />
      </div>
      <div className="start-content">
        <div className="row start-preferences">
          <PreferenceButtons />
        </div>
        <div className="start-ways">
          <Way icon={Plus} label={t("new")} hint={t("newHint")} onClick={showNew} />
          <Way icon={FolderOpen} label={t("open")} hint={t("openHint")} onClick={chooseAndOpen} />
          <Way
            icon={PackageOpen}
            label={t("import")}
            hint={t("importHint")}
            onClick={() => fileInput.current?.click()}
          />
          <FileInput ref={fileInput} accept=".zip,.json" onPick={importFile} />
        </div>
        <Samples />
        <RecentProjects />
      </div>
    </main>
  );
}
