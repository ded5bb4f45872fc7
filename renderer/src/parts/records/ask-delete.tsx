import type { Named } from "@casewright/engine/analysis";
import { deleteRecords, previewDelete } from "@casewright/engine/edit";
import { kindName, recordName } from "@casewright/engine/prose";
import type { Project } from "@casewright/schemas";
import { getLanguage } from "../../i18n";
import { confirm, toast } from "../../ui";
import { edit, followRecord, getProject, undoButton } from "../../workbench";
import { t } from "./messages";
import { UsageList } from "./UsageList";

/** Deletes records as one undo step, asking first if anything else is affected. True if it did. */
export async function askDelete(targets: readonly Named[]): Promise<boolean> {
  const [first] = targets;
  if (!first) return false;
  const project = getProject();
  const language = getLanguage();
  const values = {
    count: targets.length,
    kind: kindName(first.table, language).toLowerCase(),
    name: recordName({ scenario: project.scenario, language }, first.table, first.index),
  };
  const deletion = t(targets.length === 1 ? "deleteOne" : "deleteMany", values);

  const { broken, removed, displaced } = previewDelete(project, targets);
  const lists = [
    { title: t("broken"), sites: broken },
    { title: t("removed"), sites: removed.map((at) => ({ at })) },
    { title: t("displaced"), sites: displaced.map((at) => ({ at: { ...at, path: [] } })) },
  ].filter(({ sites }) => sites.length > 0);
  if (lists.length > 0) {
    const agreed = await confirm({
      title: t("question", { deletion }),
      body: lists.map((list) => <UsageList key={list.title} project={project} {...list} />),
      confirmLabel: t("delete"),
      danger: true,
    });
    if (!agreed) return false;
    // A change from outside may have arrived meanwhile, and moved the rows.
    if (getProject().scenario !== project.scenario) return askDelete(followed(project, targets));
  }

  edit(deletion, (draft) => deleteRecords(draft, targets), {
    sweeping: targets.length > 1 || lists.length > 0,
  });
  toast(t(targets.length === 1 ? "deletedOne" : "deletedMany", values), {
    action: undoButton(),
  });
  return true;
}

const followed = (before: Project, targets: readonly Named[]) =>
  targets.flatMap(({ table, index }) => {
    const now = followRecord({ table, index, path: [] }, before, getProject());
    return now ? [{ table, index: now.index }] : [];
  });
