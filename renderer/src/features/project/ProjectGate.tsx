import { faultText } from "@casewright/engine/files";
import { FileWarning } from "lucide-react";
import type { ReactNode } from "react";
import { useLanguage } from "../../i18n";
import { Boundary } from "../../parts/window";
import { Button, EmptyState } from "../../ui";
import {
  type ProjectInfo,
  showError,
  showProject,
  showStartScreen,
  type Unreadable,
  useDialogs,
  useProjectSession,
} from "../../workbench";
import { FolderPicker } from "./FolderPicker";
import { MendDialog } from "./MendDialog";
import { useT } from "./messages";
import { ProjectActions } from "./ProjectActions";
import { SaveTrouble } from "./SaveTrouble";
import { NewProjectDialog } from "./start/NewProjectDialog";
import { StartScreen } from "./start/StartScreen";
import { UnenteredText } from "./UnenteredText";
import { ConflictDialog } from "./versions/ConflictDialog";
import { HistoryDialog } from "./versions/HistoryDialog";
import "./project.css";

// Not loaded on demand: they are needed when things go wrong, and the back end may be one of those.
const DIALOGS = {
  new: NewProjectDialog,
  conflict: ConflictDialog,
  history: HistoryDialog,
  mend: MendDialog,
};

/** Shows the editor while a project is open, and otherwise the way to one. */
export function ProjectGate({ children }: { children: ReactNode }) {
  const info = useProjectSession((session) => session.info);
  const broken = useProjectSession((session) => session.broken);
  const leaving = useProjectSession((session) => session.leaving);
  const { shown, pick } = useDialogs();
  const Shown = shown && DIALOGS[shown];
  return (
    <>
      {!info ? (
        <StartScreen />
      ) : leaving ? null : broken ? (
        <Broken info={info} {...broken} />
      ) : (
        <div className="project-window">
          <ProjectActions />
          <SaveTrouble />
          <UnenteredText key={`text ${info.id}`} project={info.id} />
          <Boundary key={info.id}>{children}</Boundary>
        </div>
      )}
      {Shown && (
        <Boundary key={shown} small>
          <Shown />
        </Boundary>
      )}
      {pick && <FolderPicker {...pick} />}
    </>
  );
}

function Broken({ info, fault, mend }: Unreadable & { info: ProjectInfo }) {
  const t = useT();
  const language = useLanguage();
  const actions = (
    <>
      <Button onClick={showStartScreen}>{t("closeProject")}</Button>
      <Button onClick={() => showProject(info).catch(showError)}>{t("retry")}</Button>
      {mend && (
        <Button variant="primary" onClick={() => useDialogs.setState({ shown: "mend" })}>
          {t("mend")}
        </Button>
      )}
    </>
  );
  return (
    <main className="project-broken">
      <EmptyState icon={FileWarning} title={t("brokenTitle")} action={actions}>
        <p role="alert">{faultText({ ...fault, file: mend ?? fault.file }, language)}</p>
      </EmptyState>
    </main>
  );
}
