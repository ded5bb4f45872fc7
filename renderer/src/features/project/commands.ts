import { isDraft, printJson, toFileName } from "@casewright/engine/files";
import { confirm, toast, withdrawToast } from "../../ui";
import { download } from "../../ui/download";
import {
  api,
  beginFirstSteps,
  currentAutosave,
  getProject,
  json,
  type ProjectInfo,
  pickPath,
  projectApi,
  showError,
  showProject,
  showStartScreen,
  trySave,
} from "../../workbench";
import { t } from "./messages";

/** Saves, or else asks whether the unsaved edits may go. */
const mayLeave = async () =>
  (await trySave()) ||
  confirm({ title: t("leaveTitle"), body: t("leaveBody"), confirmLabel: t("leave"), danger: true });

/** Leaves the current project for the one that `get` opens or makes, unless the author stays. */
async function switchProject(
  get: () => Promise<{ json(): Promise<ProjectInfo> }>,
): Promise<ProjectInfo | undefined> {
  if (!(await mayLeave())) return undefined;
  const info = await json(get());
  // Opening takes a moment, in which the author may have typed on.
  await trySave();
  await showProject(info);
  return info;
}

/** For a project that is new to its author. */
export const beginProject: typeof switchProject = async (make) => {
  const info = await switchProject(make);
  if (info) beginFirstSteps(info.path);
  return info;
};

export const openPath = (path: string) =>
  switchProject(() => api.open.$post({ json: { path } })).catch(showError);

let isImporting = false;

/** A draft becomes a new project each time, so a second drop during the first is passed over. */
export async function importFile(file: File): Promise<void> {
  if (isImporting) return;
  isImporting = true;
  const route = isDraft(file.name) ? api.draft : api.import;
  const name = window.pathOfFile?.(file) || file.name;
  const notice = t("importing", { name: file.name });
  const slow = setTimeout(() => toast(notice), 700);
  await beginProject(() => route.$post({ query: { name } }, { init: { body: file } })).catch(
    showError,
  );
  clearTimeout(slow);
  withdrawToast(notice);
  isImporting = false;
}

export async function chooseAndOpen(): Promise<void> {
  const path = await pickPath("project").catch(showError);
  if (path) await openPath(path);
}

export async function closeProject(): Promise<void> {
  if (await mayLeave()) showStartScreen();
}

/** Writes the document, unsaved edits and all, to a new folder, and goes on there. */
export async function saveElsewhere(): Promise<void> {
  try {
    const parent = await pickPath("folder");
    if (!parent) return;
    const project = getProject();
    const info = await json(projectApi().copy.$post({ json: { parent, project } }));
    await showProject(info, project);
    toast(t("savedElsewhere", { path: info.path }), { tone: "success" });
  } catch (error) {
    showError(error);
  }
}

/** Needs no back end. Walkthroughs are files of their own, so any unsaved one is downloaded too. */
export function downloadCopy(): void {
  const { scenario, walkthroughs } = getProject();
  const title = toFileName(`${scenario.title}`);
  download(`${title}.json`, printJson(scenario));
  for (const [name, walkthrough] of Object.entries(walkthroughs)) {
    if (walkthrough === currentAutosave()?.saved.project.walkthroughs[name]) continue;
    download(`${title} - ${toFileName(name)}.json`, printJson(walkthrough));
  }
}
