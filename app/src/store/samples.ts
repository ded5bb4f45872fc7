import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { ifMissing } from "./paths";
import { HEAD_FILE } from "./project-layout";
import { readProject } from "./read-project";

export async function listSamples(folder: string) {
  const entries = (await readdir(folder).catch(ifMissing)) ?? [];
  const names = entries.filter((name) => existsSync(join(folder, name, HEAD_FILE)));
  return Promise.all(
    names.sort().map(async (name) => {
      const {
        title,
        intro,
        party,
        locations = [],
        facts = [],
        endings = [],
      } = (await readProject(join(folder, name))).scenario;
      return {
        name,
        title,
        intro,
        party,
        locations: locations.length,
        facts: facts.length,
        endings: endings.length,
      };
    }),
  );
}
