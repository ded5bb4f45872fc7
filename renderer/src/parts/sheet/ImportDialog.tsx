import { magicPoints, skillKey, skillValue, standardSkill } from "@casewright/engine/rules";
import {
  importedValue,
  importSt,
  isAnotherSheet,
  parseSt,
  type Stat,
  writtenSkills,
} from "@casewright/engine/sheet";
import type { Investigator } from "@casewright/schemas";
import { useMemo, useState } from "react";
import {
  Badge,
  Button,
  CancelButton,
  Checkbox,
  Dialog,
  Field,
  Segmented,
  TextArea,
} from "../../ui";
import { t, useT } from "./messages";
import { replaceSheet, type SheetProps, useSheetLanguage } from "./sheet-edits";

/** Every number that play would read differently. */
function changesBetween(before: Investigator, after: Investigator) {
  const names = new Map(
    [...writtenSkills(before), ...writtenSkills(after)].map(([name]) => [skillKey(name), name]),
  );
  const skills = [...names.values()].map((name) => ({
    name,
    custom: !standardSkill(name),
    from: skillValue(before, name),
    to: skillValue(after, name),
  }));
  const resources = (["hp", "san"] as const).map((key) => {
    return { name: t(key), custom: false, from: before[key], to: after[key] };
  });
  const mp = { name: t("mp"), custom: false, from: magicPoints(before), to: magicPoints(after) };
  return [...resources, mp, ...skills].filter(({ from, to }) => from !== to);
}

export function ImportDialog(props: SheetProps<Investigator> & { onClose(): void }) {
  const { at, sheet: investigator, onClose } = props;
  const t = useT();
  const language = useSheetLanguage();
  const [text, setText] = useState("");
  const [chosen, setChosen] = useState<ReadonlyMap<string, number>>(new Map());
  const [rename, setRename] = useState(true);
  const [replacing, setReplace] = useState<boolean>();

  const { name, stats, leftovers } = useMemo(() => parseSt(text), [text]);
  const replace = replacing ?? isAnotherSheet(investigator, { name, stats });
  const line = { name: rename ? name : undefined, stats, chosen, replace, language };
  const result = importSt(investigator, line);
  const changes = changesBetween(investigator, result);
  const conflicts = stats.filter(({ readings }) => readings.length > 1);
  const statName = ({ kind, key, readings }: Stat) =>
    kind === "hp" || kind === "san" || kind === "mp"
      ? t(kind)
      : (standardSkill(key)?.[language] ?? readings[0]?.name ?? key);

  function apply() {
    replaceSheet(t("importTitle"), at, { ...result, name: investigator.name }, result.name);
    onClose();
  }

  return (
    <Dialog
      title={t("importTitle")}
      description={t("importHint")}
      onClose={onClose}
      footer={
        <>
          <CancelButton onClick={onClose} />
          <Button variant="primary" disabled={stats.length === 0} onClick={apply}>
            {t("import")}
          </Button>
        </>
      }
    >
      <Field
        label={t("command")}
        error={text.trim() && stats.length === 0 ? t("nothingRead") : undefined}
      >
        <TextArea
          className="sheet-command"
          rows={3}
          placeholder={t("example")}
          value={text}
          onChange={setText}
        />
      </Field>
      {stats.length > 0 && (
        <div className="sheet-options">
          {name && name !== investigator.name && (
            <Checkbox checked={rename} onChange={setRename} label={t("rename", { name })} />
          )}
          <Checkbox checked={replace} onChange={setReplace} label={t("replace")} />
        </div>
      )}
      {conflicts.length > 0 && (
        <section className="sheet-preview" data-tone="warning">
          <h3>{t("conflicts", { count: conflicts.length })}</h3>
          {conflicts.map((stat) => (
            <div className="row" key={stat.key}>
              <span className="spacer">{statName(stat)}</span>
              <Segmented
                label={statName(stat)}
                value={String(importedValue(stat, chosen))}
                onChange={(value) => setChosen(new Map(chosen).set(stat.key, Number(value)))}
                options={stat.readings.map(({ name, value }) => {
                  return { value: String(value), label: `${name} ${value}` };
                })}
              />
            </div>
          ))}
        </section>
      )}
      {leftovers.length > 0 && (
        <section className="sheet-preview">
          <h3>{t("leftovers", { count: leftovers.length })}</h3>
          {[...new Set(leftovers.map(({ reason }) => reason))].map((reason) => (
            <p key={reason}>
              <code>
                {leftovers.flatMap((part) => (part.reason === reason ? part.text : [])).join("  ")}
              </code>{" "}
              <span className="muted">{t(reason)}</span>
            </p>
          ))}
        </section>
      )}
      {stats.length > 0 && (
        <section className="sheet-preview">
          <h3>{t("changes", { count: changes.length })}</h3>
          <ul className="sheet-changes">
            {changes.map(({ name, custom, from, to }) => (
              <li className="row" key={`${custom}${name}`}>
                <span className="truncate">{name}</span>
                {custom && <Badge>{t("custom")}</Badge>}
                <span className="spacer" />
                <span className="muted">{String(from)} →</span> <b>{to}</b>
              </li>
            ))}
          </ul>
        </section>
      )}
    </Dialog>
  );
}
