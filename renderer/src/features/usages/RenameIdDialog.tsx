import { type Named, usagesOf } from "@casewright/engine/analysis";
import { recordAt } from "@casewright/engine/draft";
import { changeId, claimId, idRefusal, takenIds } from "@casewright/engine/edit";
import { recordName, writtenName } from "@casewright/engine/prose";
import { useEffect, useMemo } from "react";
import { useShallow } from "zustand/shallow";
import { useLanguage } from "../../i18n";
import { useRenaming } from "../../parts/records";
import { edit, useDocument } from "../../workbench";
import { useT } from "./messages";
import { RenameDialog } from "./RenameDialog";

export default function RenameIdDialog() {
  const { where } = useRenaming();
  const target = useDocument(useShallow(() => where?.()));
  useEffect(() => {
    if (target === null) close();
  }, [target]);
  return target && <RenameForm target={target} />;
}

const close = () => useRenaming.setState({ where: undefined });

function RenameForm({ target }: { target: Named }) {
  const t = useT();
  const language = useLanguage();
  const project = useDocument();
  const { scenario } = project;
  const record = recordAt(scenario, target);
  const from = typeof record?.id === "string" ? record.id : "";
  const count = useMemo(
    () =>
      usagesOf(project, from).filter(
        ({ id, role }) => id === from && role !== "layout" && role !== "take",
      ).length,
    [project, from],
  );

  const suggest = () => {
    const taken = takenIds(scenario);
    taken.delete(from);
    return claimId(taken, target.table, writtenName(target.table, record));
  };

  return (
    <RenameDialog
      title={t("renameTitle", {
        name: recordName({ scenario, language }, target.table, target.index),
      })}
      label={t("id")}
      hint={t(count > 0 ? "renameHint" : "renameHintUnused", { count })}
      from={from}
      refusalOf={(to) => idRefusal(scenario, to, from)}
      suggest={suggest}
      onRename={(to) => edit(t("renamed"), (draft) => changeId(draft, target, to))}
      onClose={close}
    />
  );
}
