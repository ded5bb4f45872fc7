import type { MemberView, View } from "@casewright/engine/play";
import { PLIGHTS, RESOURCE_NAMES } from "@casewright/engine/player";
import { MAX_SAN } from "@casewright/schemas";
import { Clock, IdCard, Swords } from "lucide-react";
import type { ReactNode } from "react";
import { usePlay } from "./context";
import "./paper.css";
import "./party.css";

function Gauges({ member: { hp, maxHp, san, mp, maxMp } }: { member: MemberView }) {
  const { language } = usePlay();
  const gauge = (resource: keyof typeof RESOURCE_NAMES, value: number, max: number) => (
    <span className="play-gauge" data-resource={resource}>
      {RESOURCE_NAMES[resource][language]}{" "}
      <b>
        {value}
        {resource === "hp" && <span>/{max}</span>}
      </b>
      <i style={{ backgroundSize: `${(100 * value) / max}% 100%` }} />
    </span>
  );
  return (
    <>
      {gauge("hp", hp, maxHp)}
      {gauge("san", san, MAX_SAN)}
      {maxMp > 0 && gauge("mp", mp, maxMp)}
    </>
  );
}

/** It holds a lone investigator's numbers. A party's stand in `Members`. */
export function StatusBar({ view, children }: { view: View; children?: ReactNode }) {
  const { party, title, time } = view;
  const lone = party.length === 1 ? party[0] : undefined;
  return (
    <div className="play-status">
      <strong>{lone?.name ?? title}</strong>
      {time && (
        <time>
          <Clock size={13} />
          {time}
        </time>
      )}
      {lone && <Gauges member={lone} />}
      {children}
    </div>
  );
}

/** Whoever has been picked to act, unless they are out or a fight says whose turn it is. */
export const actingMember = ({ party, fight }: View, picked: string | undefined) =>
  (party.find(({ id, out }) => id === picked && !out && !fight) ??
    party.find(({ acting }) => acting)) as MemberView;

interface MembersProps {
  view: View;
  /** The id of whoever does what needs no roll. */
  actor: string | undefined;
  onChoose: (id: string) => void;
  onOpen?: (id: string) => void;
}

export function Members({ view: { party, fight }, actor, onChoose, onOpen }: MembersProps) {
  const { t, language } = usePlay();
  return (
    <ul className="play-members" aria-label={t("party")}>
      {party.map((member) => (
        <li key={member.id} data-out={member.out}>
          <button
            type="button"
            aria-pressed={member.id === actor}
            disabled={member.out !== undefined || (fight !== undefined && member.id !== actor)}
            onClick={() => onChoose(member.id)}
          >
            <span className="truncate">
              <strong>{member.name}</strong>{" "}
              <small>{member.out ? PLIGHTS[member.out][language] : member.states.join(" ")}</small>
            </span>
            <Gauges member={member} />
          </button>
          {onOpen && (
            <button
              type="button"
              className="play-icon"
              aria-label={t("sheetOf", { name: member.name })}
              onClick={() => onOpen(member.id)}
            >
              <IdCard size={17} />
            </button>
          )}
        </li>
      ))}
    </ul>
  );
}

/** `aside` adds what only a keeper sees of each. */
export function TurnOrder({ view, aside }: { view: View; aside?: (id: string) => ReactNode }) {
  const { t } = usePlay();
  if (!view.fight || view.ending) return null;
  return (
    <div className="play-order">
      <Swords size={15} />
      <ol aria-label={t("turnOrder")}>
        {view.fight.order.map(({ id, name, foe, hadTurn, due }) => (
          <li key={id} data-foe={foe} data-done={hadTurn} aria-current={due ? "step" : undefined}>
            {name}
            {aside?.(id)}
          </li>
        ))}
      </ol>
    </div>
  );
}

export function SkillList({ skills }: { skills: Record<string, number> }) {
  const { t } = usePlay();
  const entries = Object.entries(skills);
  if (entries.length === 0) return <p className="play-notice">{t("noSkills")}</p>;
  return (
    <dl className="play-skills">
      {entries.map(([name, value]) => (
        <div key={name}>
          <dt>{name}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** One member's sheet. Others may be looking on, so the HO stays folded until it is asked for. */
export function Sheet({ member }: { member: MemberView }) {
  const { t, handoutOf } = usePlay();
  const { id, name, background, skills } = member;
  const handout = handoutOf?.(id);
  return (
    <>
      {background && <p className="play-prose">{background}</p>}
      {handout && (
        <details key={id} className="play-private">
          <summary>{t("handoutFor", { name })}</summary>
          <div className="play-paper">
            <p className="play-prose">{handout}</p>
          </div>
        </details>
      )}
      <SkillList skills={skills} />
    </>
  );
}
