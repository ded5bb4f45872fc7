import { fieldsOf, listOf } from "@casewright/engine/draft";
import type { Npc } from "@casewright/schemas";
import { ChevronRight } from "lucide-react";
import { useState } from "react";
import type { Cursor } from "../../../parts/fields";
import { PersonSheet } from "../../../parts/sheet";
import { useT } from "../messages";

/** A stat block in a line. */
export function figuresOf(person: unknown): string {
  const { hp, skills, attacks, sanity } = fieldsOf(person as Npc) as Npc;
  return [
    hp && `HP ${hp}`,
    ...Object.entries(fieldsOf(skills)).map((skill) => skill.join(" ")),
    ...listOf(attacks).map((attack) => `${attack?.name} ${attack?.skill} (${attack?.damage})`),
    sanity && `SC ${sanity}`,
  ]
    .filter(Boolean)
    .join(" · ");
}

export function Figures({ of }: { of: Cursor<Npc> }) {
  const t = useT();
  const [isOpen, setOpen] = useState(false);
  const figures = figuresOf(of.value);
  return (
    <div className="card page-figures" data-empty={!figures && !isOpen}>
      <div className="card-head">
        <button type="button" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          <ChevronRight size={14} />
          <b>{t("figures")}</b>
          <span className="muted truncate">{figures}</span>
        </button>
      </div>
      {isOpen && <PersonSheet of={of} />}
    </div>
  );
}
