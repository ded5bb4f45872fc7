/** A module of any size with real prose, people and fights: copies of the party sample, joined pier to pier. */
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { remapIds } from "@casewright/engine/edit";
import type { Location, Scenario, TableName } from "@casewright/schemas";
import { readProject } from "../../app/src/store/read-project";
import { writeProjectFolder } from "../../app/src/store/write-folder";
import { inRepository } from "../../e2e/support/cli";

export interface Module {
  size: number;
  scenario: Scenario;
  /** Writes it afresh as a project folder, and gives the path. */
  write(): Promise<string>;
}

/** The investigators, the clock, the rules that read it and the endings serve all the copies. */
const COPIED = [
  "locations",
  "regions",
  "npcs",
  "items",
  "facts",
  "beats",
  "events",
  "pages",
  "switches",
  "procedures",
] as const satisfies TableName[];
const SPACING = 3000;

type Row = { id?: string; name?: string; title?: string; weapon?: unknown };

export async function moduleOf(size: number, scratch: string): Promise<Module> {
  const { source, ...sample } = await readProject(inRepository("sample-projects/the-fourth-sleep"));
  const original = sample.scenario;
  const scenario = structuredClone(original);
  const rowsOf = (of: Scenario, table: TableName) => (of[table] ?? []) as Row[];
  const copies = Math.round(size / rowsOf(original, "locations").length);
  const columns = Math.ceil(Math.sqrt(copies));

  for (let copy = 1; copy < copies; copy++) {
    const own = COPIED.flatMap((table) => rowsOf(original, table).flatMap(({ id }) => id ?? []));
    const ids = new Map(own.map((id) => [id, `${id}${copy}`]));
    for (const table of COPIED) {
      for (const record of rowsOf(original, table)) {
        const row = remapIds(table, record, ids);
        if (row.title) row.title += copy;
        if (row.name) row.name += copy;
        // Each weapon is compiled against each foe, and no module has hundreds of both.
        delete row.weapon;
        rowsOf(scenario, table).push(row);
      }
    }
    for (const [id, { x, y }] of Object.entries(original.layout?.locations ?? {})) {
      const at = { x: x + (copy % columns) * SPACING, y: y + Math.floor(copy / columns) * SPACING };
      Object.assign(scenario.layout?.locations ?? {}, { [ids.get(id) as string]: at });
    }
  }

  const piers = (scenario.locations as Location[]).filter(({ id }) =>
    id.startsWith(original.start),
  );
  piers.forEach((pier, number) => {
    const neighbours = [piers[number - 1] ?? [], piers[number + 1] ?? []].flat();
    pier.exits = [...(pier.exits ?? []), ...neighbours.map(({ id }) => ({ to: id, via: "轮船" }))];
  });

  const write = async () => {
    const path = join(scratch, "project");
    await rm(path, { recursive: true, force: true });
    await writeProjectFolder(path, { ...sample, scenario });
    return path;
  };
  return { size, scenario, write };
}
