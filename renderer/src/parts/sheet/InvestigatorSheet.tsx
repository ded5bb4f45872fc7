import { fieldsOf } from "@casewright/engine/draft";
import { magicPoints } from "@casewright/engine/rules";
import { formatSt, MAX_SKILL, writtenSkills } from "@casewright/engine/sheet";
import { type Investigator, MAX_SAN } from "@casewright/schemas";
import { ClipboardCopy, ClipboardPaste } from "lucide-react";
import { useState } from "react";
import { Button, Section, toast } from "../../ui";
import { type Cursor, NumberField } from "../fields";
import { Characteristics } from "./Characteristics";
import { ImportDialog } from "./ImportDialog";
import { useT } from "./messages";
import { SkillList } from "./SkillList";
import { useSheetLanguage } from "./sheet-edits";
import "./sheet.css";

/** Everything on an investigator that has a number. */
export function InvestigatorSheet({ of }: { of: Cursor<Investigator> }) {
  const t = useT();
  const sheetLanguage = useSheetLanguage();
  const [importing, setImporting] = useState(false);
  const sheet = fieldsOf(of.value as Investigator) as Investigator;
  const usualMp = magicPoints({ skills: Object.fromEntries(writtenSkills(sheet)) });

  function copy() {
    const { text, omitted } = formatSt(sheet, sheetLanguage);
    const done = omitted.length ? t("copiedWithout", { names: omitted.join(", ") }) : t("copied");
    navigator.clipboard.writeText(text).then(
      () => toast(done),
      () => toast(t("copyByHand", { text }), { tone: "danger" }),
    );
  }

  return (
    <>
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
          <NumberField of={of.key("hp")} label={t("hp")} min={1} max={MAX_SKILL} required />
          <NumberField of={of.key("san")} label={t("san")} min={1} max={MAX_SAN} required />
          <NumberField
            of={of.key("mp")}
            label={t("mp")}
            min={0}
            max={MAX_SKILL}
            placeholder={String(usualMp)}
          />
        </div>
        <Characteristics at={of.at} sheet={sheet} />
      </Section>
      <SkillList at={of.at} sheet={sheet} />
      {importing && <ImportDialog at={of.at} sheet={sheet} onClose={() => setImporting(false)} />}
    </>
  );
}
