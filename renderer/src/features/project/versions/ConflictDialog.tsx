import { mergeProjects, type Side } from "@casewright/engine/files";
import { useMemo, useState } from "react";
import { Button, Dialog } from "../../../ui";
import { closeDialog, currentAutosave, useDocument, useProjectSession } from "../../../workbench";
import { useT } from "./messages";
import { SideChoices } from "./SideChoices";

export function ConflictDialog() {
  const t = useT();
  const { status } = useProjectSession();
  const mine = useDocument();
  const conflicts = useMemo(
    () =>
      status.kind === "conflict"
        ? mergeProjects(status.base, mine, status.theirs.project).conflicts
        : [],
    [status, mine],
  );
  const [choices, setChoices] = useState(new Map<string, Side>());
  const chooseAll = (side: Side) => setChoices(new Map(conflicts.map(({ key }) => [key, side])));
  const apply = () => {
    closeDialog();
    void currentAutosave()?.resolve(choices);
  };

  return (
    <Dialog
      size="lg"
      title={t("conflictTitle")}
      description={t("conflictHint")}
      onClose={closeDialog}
      footer={
        <>
          <Button onClick={() => chooseAll("mine")}>{t("allMine")}</Button>
          <Button onClick={() => chooseAll("theirs")}>{t("allTheirs")}</Button>
          <span className="spacer" />
          <Button onClick={closeDialog}>{t("later")}</Button>
          <Button
            variant="primary"
            disabled={conflicts.some(({ key }) => !choices.has(key))}
            onClick={apply}
          >
            {t("apply")}
          </Button>
        </>
      }
    >
      <SideChoices
        conflicts={conflicts}
        labels={{ mine: t("mine"), theirs: t("theirs") }}
        choices={choices}
        onChange={setChoices}
      />
    </Dialog>
  );
}
