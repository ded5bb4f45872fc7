import type { View } from "@casewright/engine/play";
import { RESOURCE_NAMES } from "@casewright/engine/player";
import { MAX_SAN } from "@casewright/schemas";
import { Clock } from "lucide-react";
import type { ReactNode } from "react";
import { usePlay } from "./context";

function Gauge({ resource, value, max }: { resource: "hp" | "san"; value: number; max: number }) {
  const { language } = usePlay();
  return (
    <span className="play-gauge" data-resource={resource}>
      {RESOURCE_NAMES[resource][language]} <b>{resource === "hp" ? `${value}/${max}` : value}</b>
      <i style={{ backgroundSize: `${(100 * value) / max}% 100%` }} />
    </span>
  );
}

export function StatusBar({ view, children }: { view: View; children?: ReactNode }) {
  const { investigator, time } = view;
  return (
    <div className="play-status">
      <strong>{investigator.name}</strong>
      {time && (
        <time>
          <Clock size={13} />
          {time}
        </time>
      )}
      <Gauge resource="hp" value={investigator.hp} max={investigator.maxHp} />
      <Gauge resource="san" value={investigator.san} max={MAX_SAN} />
      {children}
    </div>
  );
}

export function Skills({ view: { investigator } }: { view: View }) {
  const { t } = usePlay();
  const skills = Object.entries(investigator.skills);
  if (skills.length === 0) return <p className="play-notice">{t("noSkills")}</p>;
  return (
    <dl className="play-skills">
      {skills.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}
