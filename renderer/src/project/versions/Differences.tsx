import { type Difference, isObject } from "@casewright/engine/files";
import { kindName, nameOf, writtenName } from "@casewright/engine/prose";
import { TABLES } from "@casewright/schemas";
import { type ReactNode, useState } from "react";
import { getProject } from "../../document";
import { useLanguage } from "../../i18n";
import { Button } from "../../ui";
import { useT } from "./messages";
import "./versions.css";

const PAGE = 50;

function useHeading({ part, record, field = "" }: Difference): [kind: string, name: string] {
  const t = useT();
  const language = useLanguage();
  const { scenario } = getProject();
  const table = TABLES.find((name) => name === part);
  if (!table)
    return [
      t(part as "head" | "layout" | "walkthroughs"),
      part === "layout" ? nameOf(scenario, field) : field,
    ];
  const { id = "", event, page } = isObject(record) ? record : {};
  const name =
    typeof event === "string"
      ? `${nameOf(scenario, event)} #${page}`
      : writtenName(table, record) || id;
  return [kindName(table, language), [name, field].filter(Boolean).join(" › ")];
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

const textOf = (value: unknown) =>
  typeof value === "string" ? value : (JSON.stringify(value, null, 2) ?? "");

/** A value, with the stretch in which it differs from `other` marked. */
export function Compared({ value, other }: { value: unknown; other: unknown }) {
  const t = useT();
  if (value === undefined) return <span className="versions-text muted">{t("absent")}</span>;
  const [text, rival] = [[...textOf(value)], [...textOf(other)]];
  const shorter = Math.min(text.length, rival.length);
  let [start, end] = [0, 0];
  while (start < shorter && text[start] === rival[start]) start++;
  while (end < shorter - start && text.at(-1 - end) === rival.at(-1 - end)) end++;
  const context = 160;
  const [from, to] = [Math.max(0, start - context), text.length - Math.max(0, end - context)];
  return (
    <span className="versions-text" data-code={typeof value !== "string"}>
      {from > 0 && "…"}
      {text.slice(from, start).join("")}
      <mark>{text.slice(start, text.length - end).join("")}</mark>
      {text.slice(text.length - end, to).join("")}
      {to < text.length && "…"}
    </span>
  );
}
