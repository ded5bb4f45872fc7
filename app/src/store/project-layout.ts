import { join } from "node:path";
import { isObject } from "@casewright/engine/draft";
import { entriesOf, Fault, type JsonObject, own } from "@casewright/engine/files";
import { migrateScenario, newerFormat } from "@casewright/engine/format";
import { LIMITS, type Project, TABLES } from "@casewright/schemas";
import { walkthroughFiles, walkthroughNames } from "./walkthrough-files";

export const HEAD_FILE = "scenario.json";

/** What the walkthrough files of a project with this head are marked with. */
export const markOf = (head: string) =>
  head === HEAD_FILE ? "" : `@${head.replace(/\.json$/i, "")}`;

/** The fields of a scenario that have a file each in a project folder. */
export const PARTS: readonly string[] = [...TABLES, "layout"];

/** The files that may hold the scenario of a project with this head. */
export const mainFiles = (head: string): string[] =>
  head === HEAD_FILE ? [head, ...PARTS.map((part) => `${part}.json`)] : [head];

/** Where a project's files are. Any head but `scenario.json` is a one-file project. */
export interface ProjectPlace {
  root: string;
  head: string;
}

/** The value of each JSON file of a project, by its path from the root. */
export type FileValues = ReadonlyMap<string, unknown>;

export function checkFormat(format: unknown, file: string): void {
  const refusal = newerFormat(format);
  if (refusal) throw new Fault(refusal, { file });
}

/** Joins a project's files. A table may stand in the head or in a file of its own. */
export function joinFiles({ root, head }: ProjectPlace, files: FileValues): Project {
  const file = join(root, head);
  const fields = files.get(head);
  if (!isObject(fields) || !["format", "start", "locations"].some((key) => key in fields)) {
    throw new Fault(
      {
        zh: '这不是剧本：剧本是一个含有 "format"、"start" 和 "locations" 等字段的 JSON 对象',
        en: 'this is not a scenario, which is a JSON object with fields such as "format", "start" and "locations"',
      },
      { file },
    );
  }
  checkFormat(fields.format, file);
  const scenario = { ...fields };
  for (const part of PARTS) {
    const name = `${part}.json`;
    if (name === head || !files.has(name)) continue;
    if (part in fields) {
      throw new Fault(
        {
          zh: `"${part}" 既写在这里，又写在 ${name} 里；请只保留一处`,
          en: `"${part}" is given both here and in ${name}; keep one`,
        },
        { file },
      );
    }
    scenario[part] = files.get(name);
  }
  checkRecordCount(scenario, file);
  const walkthroughs = [...walkthroughNames(markOf(head), files.keys())];
  return {
    scenario: migrateScenario(scenario as Project["scenario"]),
    walkthroughs: Object.fromEntries(
      walkthroughs.map(([name, file]) => [name, files.get(file)]),
    ) as Project["walkthroughs"],
  };
}

function checkRecordCount(scenario: JsonObject, file: string): void {
  const count = TABLES.map((table) => scenario[table]).reduce<number>(
    (sum, records) => sum + (Array.isArray(records) ? records.length : 0),
    0,
  );
  if (count <= LIMITS.records) return;
  throw new Fault(
    {
      zh: `共有 ${count} 条记录，超过了 ${LIMITS.records} 条的上限`,
      en: `${count} records are more than the limit of ${LIMITS.records}`,
    },
    { file },
  );
}

/** The one-file form, in an order that does not depend on the form that it came from. */
export function oneFile(scenario: Project["scenario"]): JsonObject {
  const rank = ([key]: [string, unknown]) => PARTS.indexOf(key);
  return Object.fromEntries(entriesOf(scenario).sort((a, b) => rank(a) - rank(b)));
}

/** Shares a project out among its files, leaving each table where `existing` has it. */
export function splitIntoFiles(
  head: string,
  project: Project,
  existing: FileValues = new Map(),
): FileValues {
  const oldHead = existing.get(head);
  const inHead = (part: string) => isObject(oldHead) && own(oldHead, part) !== undefined;
  const hasOwnFile = (part: string) => head === HEAD_FILE && existing.has(`${part}.json`);
  const newInHead = head !== HEAD_FILE || (TABLES.some(inHead) && !TABLES.some(hasOwnFile));
  const apart = ([key]: [string, unknown]) =>
    PARTS.includes(key) && (hasOwnFile(key) || !(inHead(key) || newInHead));
  const fields = entriesOf(project.scenario);
  return new Map<string, unknown>([
    [head, Object.fromEntries(fields.filter((field) => !apart(field)))],
    ...fields.filter(apart).map(([part, value]) => [`${part}.json`, value] as const),
    ...walkthroughFiles(markOf(head), project, existing.keys()),
  ]);
}
