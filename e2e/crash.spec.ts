import { mkdirSync, readdirSync, watch } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { deltaBetween } from "@casewright/engine/files";
import { withoutAssets } from "../app/src/store/contents";
import { readProject } from "../app/src/store/read-project";
import { writeProjectFolder } from "../app/src/store/write-folder";
import { ledger } from "../engine/test/conformance";
import { expect, test } from "./support";
import { serve } from "./support/cli";

const KILLS = 100;
const TABLES = ["locations", "items", "facts", "switches", "beats"];

/** Version `n` differs from every other in each of its files, and in which files it has. */
function version(n: number) {
  const marked = TABLES.map((table) => [
    table,
    ledger.scenario[table].map((record) => ({ ...record, n })),
  ]);
  return {
    scenario: { ...ledger.scenario, ...Object.fromEntries(marked), time: n },
    walkthroughs: { [`第${n}版`]: ledger.walkthrough },
  };
}

test(`killing the process in ${KILLS} saves never tears the project or loses a finished save`, async ({
  scratch,
}, info) => {
  test.skip(info.project.name !== "chromium", "Both hosts save with the same code");
  test.slow();
  const path = join(scratch, "项目");
  mkdirSync(path);
  await writeProjectFolder(path, withoutAssets(version(0)));
  const hits = { staging: 0, saved: 0 };
  let [acknowledged, attempted] = [0, 0];

  for (let round = 0; hits.staging + hits.saved < KILLS; round++) {
    const { address, stop } = await serve(path, { CASEWRIGHT_HOME: join(scratch, "home") });
    const call = async (route, body?) =>
      (
        await fetch(
          `${address}api/${route}`,
          body && { method: "POST", body: JSON.stringify(body) },
        )
      ).json();
    const route = `projects/${(await call("start")).given.id}`;

    // The restarted process has recovered by itself.
    let { revision, project } = await call(`${route}/state`);
    expect([acknowledged, attempted]).toContain(project.scenario.time);
    expect(project).toEqual(version(project.scenario.time));
    acknowledged = project.scenario.time;

    // In turn, aim at the files being written and at the files being moved into place.
    const stage = round % 2 ? ".saved" : ".staging";
    const leftovers = new Set(readdirSync(path));
    const watcher = watch(path);
    const killed = new Promise((resolve) =>
      watcher.on("change", (_, name) => name?.endsWith(stage) && resolve(name)),
    )
      .then(() => round % 5 && sleep(round % 5))
      .then(stop);
    for (;;) {
      const next = version(++attempted);
      const result = await call(`${route}/save`, {
        revision,
        delta: deltaBetween(project, next),
      }).catch(() => undefined);
      if (!result) break;
      expect(result).toHaveProperty("revision");
      [revision, project, acknowledged] = [result.revision, next, attempted];
    }
    await killed;
    watcher.close();
    const work = readdirSync(path).find(
      (name) => name.startsWith(".casewright") && !leftovers.has(name),
    );
    if (work) hits[work.split(".").at(-1)]++;
  }

  const { scenario, walkthroughs } = await readProject(path);
  expect({ scenario, walkthroughs }).toEqual(version(scenario.time));
  expect(scenario.time).toBeGreaterThanOrEqual(acknowledged);
  expect(Math.min(hits.staging, hits.saved), JSON.stringify(hits)).toBeGreaterThan(10);
});
