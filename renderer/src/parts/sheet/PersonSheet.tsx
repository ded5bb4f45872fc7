import { fieldsOf } from "@casewright/engine/draft";
import { STAT_FIELDS, usualHp } from "@casewright/engine/sheet";
import type { Npc } from "@casewright/schemas";
import { ClipboardPaste } from "lucide-react";
import { useState } from "react";
import { Button, Checkbox, Section } from "../../ui";
import { AddButton, type Cursor, NumberField, useOpenOnReveal } from "../fields";
import { SanityField } from "../logic";
import { AttackFields } from "./BlowFields";
import { Characteristics } from "./Characteristics";
import { useT } from "./messages";
import { SkillList } from "./SkillList";
import { StatBlockDialog } from "./StatBlockDialog";
import "./sheet.css";

/** A person's stat block. Most people have none, and get one line. */
export function PersonSheet({ of }: { of: Cursor<Npc> }) {
  const t = useT();
  const fields = STAT_FIELDS.map((field) => of.key(field));
  const hasFigures = fields.some(({ isSet }) => isSet);
  const [isOpen, setOpen] = useState(hasFigures);
  const [pasting, setPasting] = useState(false);
  // It stays open while its last number is being retyped.
  if (hasFigures && !isOpen) setOpen(true);
  useOpenOnReveal(fields, () => setOpen(true));
  const sheet = fieldsOf(of.value as Npc) as Npc;
  const [hp, states] = [of.key("hp"), of.key("states")];
  const usual = usualHp(sheet);
  const setHostile = (hostile: boolean) => {
    const others = states.list.filter((word) => word !== "hostile");
    states.update(() => (hostile ? [...others, "hostile"] : others.length ? others : undefined));
  };

  return (
    <>
      <Section
        title={t("statBlock")}
        actions={
          <Button size="sm" variant="ghost" icon={ClipboardPaste} onClick={() => setPasting(true)}>
            {t("pasteBlock")}
          </Button>
        }
      >
        {isOpen ? (
          <>
            <div className="sheet-grid">
              <NumberField of={hp} label={t("hp")} min={1} />
              <NumberField of={of.key("armor")} label={t("armor")} min={0} placeholder="0" />
            </div>
            {!hp.isSet && usual !== undefined && (
              <AddButton label={t("usualHp", { hp: usual })} onClick={() => hp.set(usual)} />
            )}
            <Characteristics at={of.at} sheet={sheet} />
            <div className="form">
              <SanityField of={of.key("sanity")} label={t("sanity")} hint={t("sanityHint")} />
              <AttackFields of={of} />
              {hp.isSet && (
                <Checkbox
                  label={t("startsHostile")}
                  checked={states.list.includes("hostile")}
                  onChange={setHostile}
                />
              )}
            </div>
          </>
        ) : (
          <AddButton label={t("fillIn")} onClick={() => setOpen(true)} />
        )}
      </Section>
      {isOpen && <SkillList at={of.at} sheet={sheet} />}
      {pasting && <StatBlockDialog at={of.at} sheet={sheet} onClose={() => setPasting(false)} />}
    </>
  );
}
