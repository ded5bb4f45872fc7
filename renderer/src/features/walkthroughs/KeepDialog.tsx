import { expectationsOf } from "@casewright/engine/play";
import { useState } from "react";
import { Button, CancelButton, Checkbox, Dialog, Field, TextInput } from "../../ui";
import { closeGameDialog, type Session, useDocument, usePlaytest } from "../../workbench";
import { keepWalkthrough } from "../../workbench/game/keep";
import { useLiveReplay } from "../../workbench/game/live";
import { useT } from "./messages";

export function KeepDialog({ session }: { session: Session }) {
  const t = useT();
  const { timeline, view, file } = session;
  const former = useDocument(({ walkthroughs }) =>
    file === undefined ? undefined : walkthroughs[file],
  );
  const [name, setName] = useState(
    former?.name ?? view.ending?.title ?? t("defaultName", { place: view.location.name }),
  );
  const [whole, setWhole] = useState(former !== undefined);
  useLiveReplay();
  const { unrecordable } = timeline;
  const ahead = timeline.script.length - timeline.played.length;
  const walkthrough = timeline.toWalkthrough(name.trim(), whole);
  const facts = [
    t("steps", { count: walkthrough.steps.length }),
    t("expectations", { count: walkthrough.steps.flatMap(expectationsOf).length }),
    view.ending?.title ?? [],
  ];
  const disabled = unrecordable !== undefined || !name.trim();

  const keep = (replacing: boolean) => {
    if (disabled) return;
    const kept = keepWalkthrough(walkthrough, replacing ? file : undefined);
    usePlaytest.setState({ session: { ...session, file: kept } });
    closeGameDialog();
  };
  return (
    <Dialog
      title={t("keepTitle")}
      description={t("keepHint")}
      onClose={closeGameDialog}
      footer={
        <>
          <CancelButton onClick={closeGameDialog} />
          {former && (
            <Button disabled={disabled} onClick={() => keep(false)}>
              {t("saveAsNew")}
            </Button>
          )}
          <Button variant="primary" disabled={disabled} onClick={() => keep(former !== undefined)}>
            {former ? t("update", { name: former.name }) : t("save")}
          </Button>
        </>
      }
    >
      <Field
        label={t("name")}
        hint={facts.flat().join(" · ")}
        error={unrecordable && t(unrecordable)}
      >
        <TextInput
          value={name}
          onChange={setName}
          onKeyDown={({ key }) => key === "Enter" && keep(former?.name === name.trim())}
        />
      </Field>
      {ahead > 0 && (
        <Checkbox checked={whole} onChange={setWhole} label={t("whole", { count: ahead })} />
      )}
    </Dialog>
  );
}
