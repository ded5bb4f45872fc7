import { deltaBetween, Fault } from "@casewright/engine/files";
import type { Project } from "@casewright/schemas";
import { flushSync } from "react-dom";
import { create } from "zustand";
import { toast } from "../../ui";
import { adoptOutsideChange, loadDocument } from "../document/edit";
import { getProject, onEdit } from "../document/store";
import { t } from "../messages";
import { dropProject } from "../open-project";
import {
  api,
  apiOf,
  json,
  type ProjectInfo,
  type StartInfo,
  type Unreadable,
  type Version,
} from "./api";
import { Autosave, type Saved, type SaveStatus } from "./autosave";

interface ProjectSession {
  start?: StartInfo;
  /** The open project. Without one, the start screen shows. */
  info?: ProjectInfo;
  /** Why the project could not be opened into the editor. */
  broken?: Unreadable;
  status: SaveStatus;
  /** For the moment in which one project's window is taken down before another's is put up. */
  leaving?: boolean;
}

export const useProjectSession = create<ProjectSession>(() => ({ status: { kind: "saved" } }));

export const isDesktop = () => useProjectSession.getState().start?.host === "electron";

let autosave: Autosave | undefined;
onEdit((_, { before, sweeping }) => {
  autosave?.edited();
  // History is a spare copy, and autosave reports a back end that cannot be reached.
  if (sweeping) keepVersion(before, "sweeping").catch(() => {});
});

/** The open project's own routes. */
export const projectApi = () => apiOf(useProjectSession.getState().info?.id);

/** Sends only what differs from the disk, unless that has changed meanwhile. */
export async function keepVersion(project: Project, reason: Version["reason"]): Promise<void> {
  const { history } = projectApi();
  const send = async (base?: Saved) => {
    const change = { revision: base?.revision ?? "", delta: deltaBetween(base?.project, project) };
    return (await json(history.$post({ json: { ...change, reason } }))).stale;
  };
  if (await send(autosave?.saved)) await send();
}

/** Opens what the address names, or else what was named at launch. A reload returns to the same place. */
export async function begin(): Promise<void> {
  const start = await json(api.start.$get());
  const id = new URLSearchParams(location.search).get("project");
  const info = id === null ? start.given : id && (await json(apiOf(id).info.$get()));
  try {
    if (info) await showProject(info);
  } finally {
    useProjectSession.setState({ start });
  }
}

/**
 * Replaces the document without asking. If the project was just `written` from the document,
 * the document stays instead, with its undo history and whatever was edited since.
 */
export async function showProject(info: ProjectInfo, written?: Project): Promise<void> {
  const { state, save } = apiOf(info.id);
  const readDisk = (known: string) => json(state.$get({ query: { known } }));
  const disk = await readDisk("");
  if (!written) leaveProject();
  enter(info, "fault" in disk ? disk : undefined, () => {
    if ("fault" in disk || !disk.project) return;
    if (!written) loadDocument(disk.project);
    autosave = new Autosave(
      { revision: disk.revision, project: written ?? getProject() },
      {
        getProject,
        replaceProject(project) {
          adoptOutsideChange(project);
          toast(t("outsideLoaded"));
        },
        readDisk,
        writeDisk: (body) => json(save.$post({ json: body }, { init: { keepalive: true } })),
        keep: (project, side) => keepVersion(project, `conflict-${side}`),
        onStatus: (status) => useProjectSession.setState({ status }),
      },
    );
  });
  if (info.copyOf) toast(t("workingCopy", { path: info.path }));
}

export function showStartScreen(): void {
  leaveProject();
  enter(undefined, undefined);
}

/** What the window does as it unmounts must reach the project that it was showing. */
function leaveProject(): void {
  flushSync(() => useProjectSession.setState({ leaving: true }));
  dropProject();
}

function enter(info: ProjectInfo | undefined, broken: Unreadable | undefined, load?: () => void) {
  autosave?.stop();
  autosave = undefined;
  load?.();
  history.replaceState(null, "", `?project=${info?.id ?? ""}`);
  useProjectSession.setState({ info, broken, leaving: false, status: { kind: "saved" } });
}

export const currentAutosave = () => autosave;

/** Saves now. Resolves to whether the disk holds every edit. */
export async function trySave(): Promise<boolean> {
  // A second round takes in what was edited while the first was on its way.
  if ((await autosave?.sync())?.kind === "saving") await autosave?.sync();
  return !autosave?.isDirty;
}

/** Waits until the disk holds every edit, or throws the reason that it cannot. */
export async function flushSave(): Promise<void> {
  if (await trySave()) return;
  const { status } = useProjectSession.getState();
  if (status.kind === "failed") throw status.error;
  throw new Fault({
    zh: "还有修改没能保存，请先处理",
    en: "some edits could not be saved; see to that first",
  });
}
