import { isObject, rowsOf } from "@casewright/engine/draft";
import {
  entriesOf,
  Fault,
  mergeProjects,
  parseJson,
  positionAt,
  shareStructure,
} from "@casewright/engine/files";
import {
  FORMAT,
  Head,
  type Project,
  type Scenario,
  TABLES,
  type TableName,
} from "@casewright/schemas";
import { visit } from "jsonc-parser";

/** What the text stands for: the head, a table, or with `index` one of its records. */
export interface Target {
  table: TableName | "head";
  index?: number;
}

export const isWholeTable = ({ table, index }: Target) => table !== "head" && index === undefined;

const OUTSIDE_HEAD: readonly string[] = [...TABLES, "layout"];

export function valueFor(scenario: Scenario, { table, index }: Target): unknown {
  if (table === "head") {
    return Object.fromEntries(
      Object.entries(scenario).filter(([key]) => !OUTSIDE_HEAD.includes(key)),
    );
  }
  return index === undefined ? (scenario[table] ?? []) : rowsOf(scenario, table)[index];
}

/** The scenario with another value for the target. Whatever is equal keeps its identity. */
export function withValue(scenario: Scenario, target: Target, value: unknown): Scenario {
  const { table, index } = target;
  const shared = shareStructure(valueFor(scenario, target), value);
  if (table === "head") {
    const others = Object.entries(scenario).filter(([key]) => OUTSIDE_HEAD.includes(key));
    return { ...(shared as Scenario), ...Object.fromEntries(others) };
  }
  const rows: readonly unknown[] = rowsOf(scenario, table);
  return { ...scenario, [table]: index === undefined ? shared : rows.with(index, shared) };
}

/** Throws a `Fault` for text that cannot go into the document, or not without loss. */
export function readTarget(text: string, target: Target): unknown {
  const value = parseJson(text);
  const fail = (offset: number, zh: string, en: string) => {
    throw new Fault({ zh, en }, positionAt(text, Math.max(0, offset)));
  };
  if (/\/[/*]/.test(text)) {
    visit(text, {
      onComment: (offset) =>
        fail(
          offset,
          "这里的注释无法保存；请写进 keeper.notes 或 note 效果",
          "a comment here would not be saved; put it in keeper.notes or a note effect",
        ),
    });
  }
  if (isWholeTable(target)) {
    if (!Array.isArray(value)) fail(0, "一张表要写在 [ ] 里", "a table goes inside [ ]");
  } else if (!isObject(value)) fail(0, "一条记录要写在 { } 里", "a record goes inside { }");
  else if (target.table === "head") {
    const [stray] = entriesOf(value).find(([key]) => OUTSIDE_HEAD.includes(key)) ?? [];
    if (stray) {
      fail(text.indexOf(`"${stray}"`), `${stray} 不写在这里`, `${stray} does not belong here`);
    }
    if (!Head.shape.format.safeParse(value.format).success) {
      fail(
        text.indexOf('"format"'),
        `format 必须是 1 到 ${FORMAT}`,
        `format must be 1 to ${FORMAT}`,
      );
    }
  }
  return value;
}

/** What was typed since `base`, joined with what happened elsewhere meanwhile. In a conflict the typing wins. */
export function mergeTyped(target: Target, base: unknown, typed: unknown, current: unknown) {
  const inTable = isWholeTable(target);
  const wrap = (value: unknown) =>
    ({ scenario: inTable ? { [target.table]: value } : value, walkthroughs: {} }) as Project;
  const { project, conflicts } = mergeProjects(wrap(base), wrap(typed), wrap(current));
  const value = inTable ? valueFor(project.scenario, target) : project.scenario;
  return { value, conflicts: conflicts.length };
}
