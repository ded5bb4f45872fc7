import type { CheckEntry, SanityEntry } from "@casewright/engine/play";
import { describeRoll, RESOURCE_NAMES } from "@casewright/engine/player";
import type { ReactNode } from "react";
import { usePlay } from "./context";
import "./dice.css";

function Die({ face, unused }: { face: string; unused?: boolean }) {
  return (
    <svg className="play-die" data-unused={unused} viewBox="0 0 44 46" aria-hidden>
      <path className="play-die-body" d="M22 1 43 19v9L22 45 1 28v-9Z" />
      <path
        className="play-die-facet"
        d="M22 1 36.5 28 22 36.5 7.5 28ZM1 28h6.5M43 28h-6.5M22 36.5V45"
      />
      <text x="22" y="28.5">
        {face}
      </text>
    </svg>
  );
}

/** The tens dice that a bonus or penalty threw away. */
function unusedTens({ roll, faces }: CheckEntry | SanityEntry): number[] {
  const tens = faces?.tens ?? [];
  return tens.toSpliced(tens.indexOf((roll % 100) - (roll % 10)), 1);
}

const tensFace = (tens: number) => String(tens).padStart(2, "0");

function Dice({ entry }: { entry: CheckEntry | SanityEntry }) {
  const { roll } = entry;
  return (
    <div className="play-dice">
      <Die face={tensFace((roll % 100) - (roll % 10))} />
      <Die face={String(roll % 10)} />
      {[...unusedTens(entry).entries()].map(([position, tens]) => (
        <Die key={position} face={tensFace(tens)} unused />
      ))}
    </div>
  );
}

/** The d100 as a line: the stretches that succeed, and where the roll fell. */
function Scale({ roll, skill, needed }: { roll: number; skill: number; needed: number }) {
  return (
    <div className="play-scale" aria-hidden>
      {[1, 2, 5].map((divisor) => (
        <span
          key={divisor}
          style={{ width: `${Math.min(100, needed, Math.floor(skill / divisor))}%` }}
        />
      ))}
      <i style={{ left: `${roll - 0.5}%` }} />
    </div>
  );
}

export function DiceCard({ entry }: { entry: CheckEntry | SanityEntry }) {
  const { language, t } = usePlay();
  const { title, needed, tags, outcome, verdict, reason } = describeRoll(entry, language);
  const { roll } = entry;
  const check = entry.type === "check" ? entry : undefined;
  const terms = [
    check?.skillValue !== undefined && `${t("skill")} ${check.skillValue}`,
    reason
      ? `${t("leastSkill")} ${entry.dc}`
      : needed !== undefined && t("needs", { roll: needed }),
    ...tags,
  ];
  return (
    <figure
      className="play-roll"
      data-outcome={outcome}
      data-ok={entry.ok}
      data-barred={Boolean(reason)}
      aria-label={title}
    >
      <Dice entry={entry} />
      <div className="play-roll-title">
        <strong>{title}</strong>
        <span>{terms.filter(Boolean).join(" · ")}</span>
      </div>
      <div className="play-roll-result">
        <b>{roll}</b>
        <span>{verdict}</span>
      </div>
      {needed !== undefined && (
        <Scale roll={roll} skill={check?.skillValue ?? needed} needed={needed} />
      )}
      {reason && <figcaption>{reason}</figcaption>}
    </figure>
  );
}

/** One of several rolls on a card. */
function RollRow({ entry, counts }: { entry: CheckEntry | SanityEntry; counts?: boolean }) {
  const { language } = usePlay();
  const { needed, tags, outcome, verdict } = describeRoll(entry, language);
  const skill = entry.type === "check" ? entry.skill : RESOURCE_NAMES.san[language];
  return (
    <li data-ok={entry.ok} data-outcome={outcome} data-counts={counts}>
      <span>
        <strong>{entry.who}</strong> <small>{[skill, ...tags].join(" · ")}</small>
      </span>
      <Dice entry={entry} />
      <span>
        <b>{entry.roll}</b>
        <small>/{needed}</small>
      </span>
      <em>{verdict}</em>
    </li>
  );
}

interface RollsCardProps {
  label: string;
  /** Undefined if it is neither good nor bad for the party. */
  ok?: boolean;
  rolls: (CheckEntry | SanityEntry)[];
  /** The name of whoever's roll counted. */
  counted?: string;
  children?: ReactNode;
}

/** Several rolls that make one result: a group's, an opposed one, or a blow's. */
export function RollsCard({ label, ok, rolls, counted, children }: RollsCardProps) {
  return (
    <figure className="play-rolls" data-ok={ok} aria-label={label}>
      {children && <figcaption>{children}</figcaption>}
      <ul>
        {[...rolls.entries()].map(([position, entry]) => (
          <RollRow key={position} entry={entry} counts={entry.who === counted} />
        ))}
      </ul>
    </figure>
  );
}
