import { isObject } from "@casewright/engine/draft";
import { STANDARD_SKILLS, skillKey } from "@casewright/engine/rules";
import { derivedFigures, formatSt, MAX_SKILL, writtenSkills } from "@casewright/engine/sheet";
import { MAX_SAN } from "@casewright/schemas";
import { ClipboardCopy, ClipboardPaste } from "lucide-react";
import { useState } from "react";
import { useLanguage } from "../../i18n";
import { Button, Field, NumberInput, Section, toast } from "../../ui";
import { editAt, fieldProps, useDocument } from "../../workbench";
import { ImportDialog } from "./ImportDialog";
import { useT } from "./messages";
import { SkillList } from "./SkillList";
import { type SheetProps, setSkill, sheetAddress, useSheetLanguage } from "./sheet-edits";
import "./sheet.css";

const CHARACTERISTICS = STANDARD_SKILLS.filter(({ characteristic }) => characteristic);

/** Everything on an investigator that has a number. */
export function InvestigatorSheet({ index }: { index: number }) {
  const investigator = useDocument(({ scenario }) => scenario.investigators?.[index]);
  if (!investigator || !isObject(investigator)) return null;
  return (
    <>
      <Characteristics index={index} investigator={investigator} />
      <SkillList index={index} investigator={investigator} />
    </>
  );
}

function Characteristics({ index, investigator }: SheetProps) {
  const t = useT();
  const language = useLanguage();
  const sheetLanguage = useSheetLanguage();
  const [importing, setImporting] = useState(false);
  const written = new Map(writtenSkills(investigator).map((entry) => [skillKey(entry[0]), entry]));
  const derived = derivedFigures({ skills: Object.fromEntries(written.values()) });

  function copy() {
    const { text, omitted } = formatSt(investigator, sheetLanguage);
    const done = omitted.length ? t("copiedWithout", { names: omitted.join(", ") }) : t("copied");
    navigator.clipboard.writeText(text).then(
      () => toast(done),
      () => toast(t("copyByHand", { text }), { tone: "danger" }),
    );
  }

  return (
    <Section
      title={t("sheet")}
      actions={
        <>
          <Button
            size="sm"
            variant="ghost"
            icon={ClipboardPaste}
            onClick={() => setImporting(true)}
          >
            {t("paste")}
          </Button>
          <Button size="sm" variant="ghost" icon={ClipboardCopy} onClick={copy}>
            {t("copy")}
          </Button>
        </>
      }
    >
      <div className="sheet-grid">
        {(["hp", "san"] as const).map((key) => (
          <Field key={key} label={t(key)} inline {...fieldProps(sheetAddress(index, key))}>
            <NumberInput
              value={typeof investigator[key] === "number" ? investigator[key] : undefined}
              min={1}
              required
              max={key === "san" ? MAX_SAN : MAX_SKILL}
              onChange={(value) =>
                editAt(t("edit", { name: t(key) }), sheetAddress(index, key), value ?? 1)
              }
            />
          </Field>
        ))}
      </div>
      <div className="sheet-grid">
        {CHARACTERISTICS.map((skill) => {
          const [name = skill[sheetLanguage], value] = written.get(skill.zh) ?? [];
          const field = fieldProps(sheetAddress(index, "skills", name));
          return (
            <Field key={skill.zh} label={skill[language]} inline {...field}>
              <NumberInput
                value={value}
                min={0}
                max={MAX_SKILL}
                placeholder="0"
                onChange={(next) => setSkill(index, name, next)}
              />
            </Field>
          );
        })}
      </div>
      {derived.length > 0 && (
        <p className="sheet-derived muted">
          {derived.map(({ name, value }) => (
            <span key={name.en}>
              {name[language]} <b>{value}</b>
            </span>
          ))}
        </p>
      )}
      {importing && (
        <ImportDialog
          index={index}
          investigator={investigator}
          onClose={() => setImporting(false)}
        />
      )}
    </Section>
  );
}
