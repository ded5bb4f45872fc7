import { isObject } from "@casewright/engine/draft";
import { type Difference, printJson, type Side } from "@casewright/engine/files";
import { describeValue, fieldName, kindName, nameOf, writtenName } from "@casewright/engine/prose";
import { type Project, TABLES } from "@casewright/schemas";
import { type ReactNode, useState } from "react";
import { useLanguage } from "../../../i18n";
import { Button } from "../../../ui";
import { findRecord, getProject } from "../../../workbench";
import { useT } from "./messages";
import "./versions.css";

const PAGE = 50;

/** Names come from the other version where this one has no such record. */
function useHeading(
  { part, record, field = "" }: Difference,
  theirs = getProject(),
): [kind: string, name: string] {
  const t = useT();
  const language = useLanguage();
  const { scenario } = getProject();
  const named = (id: string) => nameOf(findRecord(id) ? scenario : theirs.scenario, id);
  const label = fieldName(field, language) ?? field;
  if (part === "head") return [t(part), label];
  const table = TABLES.find((name) => name === part);
  if (!table)
    return [t(part as "layout" | "walkthroughs"), part === "layout" ? named(field) : field];
  const { event, page } = isObject(record) ? record : {};
  const name = typeof event === "string" ? `${named(event)} #${page}` : writtenName(table, record);
  return [kindName(table, language), [name, label].filter(Boolean).join(" › ")];
}

interface DifferencesProps {
  differences: Difference[];
  theirs?: Project;
  action?(difference: Difference): ReactNode;
  /** The two versions, side by side. */
  children(difference: Difference): ReactNode;
}

export function Differences({ differences, ...parts }: DifferencesProps) {
  const t = useT();
  const [count, setCount] = useState(PAGE);
  return (
    <div className="stack">
      {differences.slice(0, count).map((difference) => (
        <Entry key={difference.key} difference={difference} {...parts} />
      ))}
      {differences.length > count && (
        <Button onClick={() => setCount(count + PAGE)}>
          {t("more", { count: differences.length - count })}
        </Button>
      )}
    </div>
  );
}

function Entry({
  difference,
  theirs,
  action,
  children,
}: Omit<DifferencesProps, "differences"> & { difference: Difference }) {
  const [kind, name] = useHeading(difference, theirs);
  return (
    <fieldset className="versions-entry" aria-label={`${kind} ${name}`}>
      <div className="row">
        <span className="muted">{kind}</span>
        <strong className="truncate spacer">{name}</strong>
        {action?.(difference)}
      </div>
      <div className="versions-sides">{children(difference)}</div>
    </fieldset>
  );
}

interface ComparedProps {
  difference: Difference;
  side: Side;
  theirs?: Project;
}

/** One side of a difference, with the stretch in which it differs from the other marked. */
export function Compared({ difference, side, theirs = getProject() }: ComparedProps) {
  const t = useT();
  const language = useLanguage();
  const { part, field } = difference;
  if (difference[side] === undefined)
    return <span className="versions-text muted">{t("absent")}</span>;
  const sides = [side, side === "mine" ? "theirs" : "mine"] as const;
  const key = part === "layout" || part === "walkthroughs" ? undefined : field;
  const worded = sides.map((each) => {
    const { scenario } = each === "mine" ? getProject() : theirs;
    return describeValue({ scenario, language }, key, difference[each]);
  });
  // Two things can share a name, and then only the ids tell the versions apart.
  const shown = worded[0] === worded[1] ? sides.map((each) => printJson(difference[each])) : worded;
  const [text = [], rival = []] = shown.map((version) => [...version]);
  const shorter = Math.min(text.length, rival.length);
  let [start, end] = [0, 0];
  while (start < shorter && text[start] === rival[start]) start++;
  while (end < shorter - start && text.at(-1 - end) === rival.at(-1 - end)) end++;
  const context = 160;
  const [from, to] = [Math.max(0, start - context), text.length - Math.max(0, end - context)];
  return (
    <span className="versions-text">
      {from > 0 && "…"}
      {text.slice(from, start).join("")}
      <mark>{text.slice(start, text.length - end).join("")}</mark>
      {text.slice(text.length - end, to).join("")}
      {to < text.length && "…"}
    </span>
  );
}
