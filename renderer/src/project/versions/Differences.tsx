import { type Difference, isObject, printJson, type Side } from "@casewright/engine/files";
import { fieldName, kindName, nameOf, writtenName } from "@casewright/engine/prose";
import { TABLES } from "@casewright/schemas";
import { type ReactNode, useState } from "react";
import { getProject } from "../../document";
import { useLanguage } from "../../i18n";
import { Button } from "../../ui";
import { useT } from "./messages";
import { readable } from "./readable";
import "./versions.css";

const PAGE = 50;

function useHeading({ part, record, field = "" }: Difference): [kind: string, name: string] {
  const t = useT();
  const language = useLanguage();
  const { scenario } = getProject();
  const label = fieldName(field, language) ?? field;
  if (part === "head") return [t(part), label];
  const table = TABLES.find((name) => name === part);
  if (!table)
    return [
      t(part as "layout" | "walkthroughs"),
      part === "layout" ? nameOf(scenario, field) : field,
    ];
  const { id = "", event, page } = isObject(record) ? record : {};
  const name =
    typeof event === "string"
      ? `${nameOf(scenario, event)} #${page}`
      : writtenName(table, record) || id;
  return [kindName(table, language), [name, label].filter(Boolean).join(" › ")];
}

interface DifferencesProps {
  differences: Difference[];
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
  action,
  children,
}: Omit<DifferencesProps, "differences"> & { difference: Difference }) {
  const [kind, name] = useHeading(difference);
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
}

/** One side of a difference, with the stretch in which it differs from the other marked. */
export function Compared({ difference, side }: ComparedProps) {
  const t = useT();
  const voice = { scenario: getProject().scenario, language: useLanguage() };
  const { part, field, [side]: value, [side === "mine" ? "theirs" : "mine"]: other } = difference;
  if (value === undefined) return <span className="versions-text muted">{t("absent")}</span>;
  const key = part === "layout" || part === "walkthroughs" ? undefined : field;
  const worded = [value, other].map((version) => readable(voice, key, version));
  // Two things can share a name, and then only the ids tell the versions apart.
  const shown = worded[0] === worded[1] ? [value, other].map(printJson) : worded;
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
