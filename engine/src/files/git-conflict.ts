/** Settles by record a conflict that git, which merges by line, left in one of a project's files. */
import { type Project, TABLES } from "@casewright/schemas";
import { isObject } from "../draft";
import { entriesOf, own, sameJson } from "./json-value";
import { mergeProjects, OWN_LISTS, type Side } from "./merge";
import { parseJson } from "./parse-json";
import { rewriteJson, type Shelf } from "./rewrite-json";

const MARKERS = { "<": "mine", "|": "base", "=": "theirs", ">": undefined } as const;

/** The file as each side had it. Git writes the ancestor only if it is set to. */
function sidesOf(text: string) {
  const sides = { mine: "", theirs: "", base: "" };
  const seen = new Set<string>();
  let within: keyof typeof sides | undefined;
  for (const line of text.split(/(?<=\n)/)) {
    const marker = /^([<|=>])\1{6}(\s|$)/.exec(line)?.[1] as keyof typeof MARKERS | undefined;
    if (marker) {
      within = MARKERS[marker];
      seen.add(marker);
    } else
      for (const side of within ? [within] : (["mine", "theirs", "base"] as const))
        sides[side] += line;
  }
  return seen.has("<") ? { ...sides, base: seen.has("|") ? sides.base : undefined } : undefined;
}

const nameOf = (entry: unknown) =>
  JSON.stringify(
    isObject(entry) ? (entry.id ?? entry.verb ?? entry.to ?? [entry.event, entry.page]) : entry,
  );

/** Stands in for the ancestor: what only one side has then counts as added, so nothing is dropped. */
function inCommon(a: unknown, b: unknown, key?: string): unknown {
  if (sameJson(a, b)) return a;
  if (isObject(a) && isObject(b)) {
    const fields = entriesOf(a).map(([key, value]) => [key, inCommon(value, own(b, key), key)]);
    return Object.fromEntries(fields.filter(([, value]) => value !== undefined));
  }
  if (!Array.isArray(a) || !Array.isArray(b)) return undefined;
  if (key !== undefined && !OWN_LISTS.has(key) && !TABLES.some((table) => table === key))
    return undefined;
  const others = new Map<string, unknown[]>();
  for (const entry of b) others.set(nameOf(entry), [...(others.get(nameOf(entry)) ?? []), entry]);
  return a.flatMap((entry) => inCommon(entry, others.get(nameOf(entry))?.shift()) ?? []);
}

/**
 * The file's merged text, with both sides' comments, and what both changed, which `choices` settle.
 * Undefined if it has no conflict markers, or a side cannot be read.
 */
export function mergeGitConflict(name: string, text: string, choices?: ReadonlyMap<string, Side>) {
  const sides = sidesOf(text);
  if (!sides) return undefined;
  const [mine, theirs, written] = [sides.mine, sides.theirs, sides.base].map((side) => {
    try {
      return parseJson(side ?? "");
    } catch {
      return undefined;
    }
  });
  if (mine === undefined || theirs === undefined) return undefined;
  const base = written ?? inCommon(mine, theirs);

  const path = placeInProject(name, mine);
  const asProject = (value: unknown) =>
    path.reduceRight((inner, key) => ({ [key]: inner }), value) as Project;
  const { project, conflicts } = mergeProjects(
    asProject(base),
    asProject(mine),
    asProject(theirs),
    choices,
  );
  const merged = path.reduce<unknown>((outer, key) => Object(outer)[key], project);
  const theirComments: Shelf = {};
  rewriteJson(sides.theirs, theirs, base, theirComments);
  return { text: rewriteJson(sides.mine, mine, merged, theirComments), conflicts };
}

function placeInProject(name: string, value: unknown): string[] {
  const [first = "", second] = name.replace(/\.json$/i, "").split("/");
  if (second !== undefined) return ["walkthroughs", second];
  return Array.isArray(value) || first === "layout" ? ["scenario", first] : ["scenario"];
}
