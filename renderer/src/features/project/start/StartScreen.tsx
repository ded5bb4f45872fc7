import { DRAFT_EXTENSIONS } from "@casewright/engine/files";
import { FileUp, FolderOpen, type LucideIcon, PackageOpen, PenLine } from "lucide-react";
import { useRef } from "react";
import { PreferenceButtons } from "../../../parts/window";
import { Button, FileInput, Logo } from "../../../ui";
import { useActions, useDialogs } from "../../../workbench";
import { chooseAndOpen, importFile } from "../commands";
import { CaseSketch } from "./CaseSketch";
import { useT } from "./messages";
import { RecentProjects } from "./RecentProjects";
import { Samples } from "./Samples";
import "./start.css";

const ACCEPTED = [...DRAFT_EXTENSIONS, "zip", "json"].map((kind) => `.${kind}`).join();

function Way(props: { icon: LucideIcon; label: string; hint: string; onClick(): void }) {
  return (
    <button type="button" className="start-way" onClick={props.onClick}>
      <props.icon size={20} />
      <strong>{props.label}</strong>
      <span className="muted">{props.hint}</span>
    </button>
  );
}

export function StartScreen() {
  const t = useT();
  const fileInput = useRef<HTMLInputElement>(null);
  const showNew = () => useDialogs.setState({ shown: "new" });
  const chooseFile = () => fileInput.current?.click();
  // For the desktop app's menu bar.
  useActions([
    { id: "project.new", group: "project", label: t("new"), run: showNew },
    { id: "project.open", group: "project", label: t("open"), run: chooseAndOpen },
  ]);
  return (
    <main className="start">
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
          <Way icon={FileUp} label={t("draft")} hint={t("draftHint")} onClick={chooseFile} />
          <Way icon={PenLine} label={t("blank")} hint={t("blankHint")} onClick={showNew} />
          <FileInput ref={fileInput} accept={ACCEPTED} onPick={importFile} />
        </div>
        <Samples />
        <RecentProjects>
          <Button size="sm" icon={FolderOpen} data-tip={t("openHint")} onClick={chooseAndOpen}>
            {t("open")}
          </Button>
          <Button size="sm" icon={PackageOpen} data-tip={t("importHint")} onClick={chooseFile}>
            {t("import")}
          </Button>
        </RecentProjects>
      </div>
    </main>
  );
}
