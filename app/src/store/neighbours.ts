/** Tells a scenario's walkthroughs from those of other scenarios in its folder, which are spoilers. */

import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { referencesInWalkthrough } from "@casewright/engine/analysis";
import { isObject } from "@casewright/engine/draft";
import { takenIds } from "@casewright/engine/edit";
import type { Scenario } from "@casewright/schemas";
import { plainStats } from "./paths";
import { type FileValues, joinFiles, mainFiles, markOf, type ProjectPlace } from "./project-layout";
import { readJsonFile } from "./read-file";
import { hasMark, isWalkthroughFile } from "./walkthrough-files";

/** The other JSON files beside a project's head. */
export async function neighboursOf({ root, head }: ProjectPlace): Promise<string[]> {
  const own = mainFiles(head);
  return (await readdir(root)).filter((name) => /\.json$/i.test(name) && !own.includes(name));
}

function unknownIds(walkthrough: unknown, ids: ReadonlySet<string>): number {
  const named = referencesInWalkthrough(walkthrough).filter(({ role }) => role !== "name");
  return named.filter(({ id }) => !ids.has(id)).length;
}

/** Of a one-file project's walkthroughs with no mark, those whose ids a neighbour knows better. */
export async function strayWalkthroughs(place: ProjectPlace, values: FileValues) {
  const mark = markOf(place.head);
  const unmarked = [...values].filter(([name]) => isWalkthroughFile(name) && !hasMark(name, mark));
  const own = values.get(place.head);
  if (!mark || unmarked.length === 0 || !isObject(own)) return [];
  const ownIds = takenIds(own as Scenario);
  const misfits = unmarked.filter(([, walkthrough]) => unknownIds(walkthrough, ownIds) > 0);
  if (misfits.length === 0) return [];

  const others = await Promise.allSettled(
    (await neighboursOf(place)).map(async (head) => {
      const files = new Map<string, unknown>();
      for (const name of mainFiles(head)) {
        const path = join(place.root, name);
        if (await plainStats(path)) files.set(name, await readJsonFile(path));
      }
      return takenIds(joinFiles({ ...place, head }, files).scenario);
    }),
  );
  const fitsBetter = (walkthrough: unknown) =>
    others.some(
      (other) =>
        other.status === "fulfilled" &&
        unknownIds(walkthrough, other.value) < unknownIds(walkthrough, ownIds),
    );
  return misfits.filter(([, walkthrough]) => fitsBetter(walkthrough)).map(([name]) => name);
}
