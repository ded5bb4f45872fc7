import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { Sample } from "@casewright/engine/files";
import { ifMissing } from "./paths";
import { readProject } from "./read-project";

export async function listSamples(folder: string): Promise<Sample[]> {
  const entries = (await readdir(folder, { withFileTypes: true }).catch(ifMissing)) ?? [];
  const names = entries.filter((entry) => entry.isDirectory()).map(({ name }) => name);
  return Promise.all(
    names.sort().map(async (name) => {
      const {
        title,
        intro,
        locations = [],
        facts = [],
        endings = [],
      } = (await readProject(join(folder, name))).scenario;
      return {
        name,
        title,
        intro,
        locations: locations.length,
        facts: facts.length,
        endings: endings.length,
      };
    }),
  );
}
