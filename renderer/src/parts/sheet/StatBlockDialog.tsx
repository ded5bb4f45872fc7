import { isStandInName } from "@casewright/engine/edit";
import {
  parseStatBlock,
  STAT_FIELDS,
  type StatBlock,
  withStatBlock,
} from "@casewright/engine/sheet";
import type { Npc } from "@casewright/schemas";
import { useMemo, useState } from "react";
import { Button, CancelButton, Checkbox, Dialog, Field, TextArea } from "../../ui";
import { useT } from "./messages";
import { replaceSheet, type SheetProps, useSheetLanguage } from "./sheet-edits";
import "./sheet.css";

/** What was read of a block, to be checked before it is kept. */
export function StatBlockPreview({ block }: { block: StatBlock }) {
  const t = useT();
  const { hp, armor, sanity, skills = {}, attacks = [] } = block.fields;
  const figures = [
    [t("hp"), hp],
    [t("armor"), armor],
    [t("sanity"), sanity],
    ...Object.entries(skills),
  ];
  if (Object.keys(block.fields).length === 0) return null;
  return (
    <>
      <section className="sheet-preview" aria-label={t("read")}>
        <p className="sheet-options">
          {figures.map(
            ([name, value]) =>
              value !== undefined && (
                <span key={name}>
                  {name} <b>{value}</b>
                </span>
              ),
          )}
        </p>
        {[...attacks.entries()].map(([position, { name, skill, damage, ranged, impale }]) => (
          <p key={position} className="sheet-options">
            <span>
              {name} <b>{skill}%</b>
            </span>
            <span>
              {t("damage")} <b>{String(damage).toUpperCase()}</b>
            </span>
            {ranged && <span>{t("ranged")}</span>}
            {impale && <span>{t("impale")}</span>}
          </p>
        ))}
        {block.workedOut.map((what) => (
          <p key={what} className="muted">
            {t(`${what}WorkedOut`)}
          </p>
        ))}
      </section>
      {block.notes.length > 0 && (
        <section className="sheet-preview">
          <h3>{t("toNotes")}</h3>
          <code>{block.notes.join("\n")}</code>
        </section>
      )}
    </>
  );
}

export function StatBlockDialog({ at, sheet, onClose }: SheetProps<Npc> & { onClose(): void }) {
  const t = useT();
  const language = useSheetLanguage();
  const [text, setText] = useState("");
  const [rename, setRename] = useState(isStandInName("npcs", String(sheet.name)));
  const block = useMemo(() => parseStatBlock(text, language), [text, language]);
  const isRead = Object.keys(block.fields).length > 0;
  const name = block.name === sheet.name ? undefined : block.name;
  const replaces = STAT_FIELDS.some((field) => sheet[field] !== undefined);

  function apply() {
    replaceSheet(t("pasteBlock"), at, withStatBlock(sheet, block), rename ? name : undefined);
    onClose();
  }

  return (
    <Dialog
      title={t("pasteBlock")}
      description={t(replaces ? "blockReplaces" : "blockHint")}
      onClose={onClose}
      footer={
        <>
          <CancelButton onClick={onClose} />
          <Button variant="primary" disabled={!isRead} onClick={apply}>
            {t("import")}
          </Button>
        </>
      }
    >
      <Field label={t("statBlock")} error={text.trim() && !isRead ? t("noBlockRead") : undefined}>
        <TextArea
          className="sheet-command"
          rows={5}
          placeholder={t("blockExample")}
          value={text}
          onChange={setText}
        />
      </Field>
      {isRead && name && (
        <Checkbox checked={rename} onChange={setRename} label={t("rename", { name })} />
      )}
      <StatBlockPreview block={block} />
    </Dialog>
  );
}
