import { join } from "node:path";
import { compile, loadGame, runWalkthrough, saveGame } from "@casewright/engine";
import { checkScenario } from "@casewright/engine/analysis";
import { renameId } from "@casewright/engine/edit";
import { solve } from "@casewright/engine/solver";
import { Save, TABLES } from "@casewright/schemas";
import { expect, test } from "vitest";
import { edited } from "../../engine/test/house";
import { FILE_FORMATS } from "../src/export/formats";
import { packBundle } from "../src/store/bundle";
import { checkShape, decodeJson } from "../src/store/read-file";
import { readProject } from "../src/store/read-project";
import { writeProjectFolder } from "../src/store/write-folder";
import { scratch } from "./support";

const ODD = ["__proto__", "constructor", "toString", "🕯️", "👨‍👩‍👧", "0", "$&", "a/../b", '<"\\'];

const original = await readProject(join(import.meta.dirname, "fixtures/format-1/project"));
const { scenario, walkthroughs } = original;
// Fewer dice and values, so that the solver is quick.
scenario.items[1].actions[1].then[0].then.pop();
scenario.procedures[0].then.splice(2);
scenario.variables[1].max = 1;
const ids = TABLES.flatMap((table) => (scenario[table] ?? []).flatMap(({ id }) => id ?? []));

/** What a project does, in terms that do not depend on its ids. */
async function behaviour(contents) {
  const { scenario, walkthroughs, assets } = contents;
  const program = compile(scenario);
  const { game, failure } = runWalkthrough(program, walkthroughs.通关);
  const save = decodeJson(Buffer.from(JSON.stringify(saveGame(game))), "save.json");
  const resumed = loadGame(program, checkShape(save, Save));
  // The clock stands still, so that the verdict does not depend on the machine.
  const verdict = solve(program, { now: () => 0 });
  const made = (format, audience) => FILE_FORMATS[format].make(contents, { audience });
  return {
    problems: checkScenario(scenario, { assets, walkthroughs }).map(({ code, at }) => [code, at]),
    failure,
    state: [...game.state.values],
    resumed: [resumed.losses, ...resumed.game.state.values],
    endings: scenario.endings.map(({ id }) => verdict.endings[id].reachable),
    verdict: [
      verdict.complete,
      verdict.stuck.found,
      verdict.unreachable.length,
      verdict.win_chance,
    ],
    book: await made("markdown", "keeper"),
    handouts: await made("markdown", "player"),
    map: await made("svg", "keeper"),
  };
}

const expected = await behaviour(original);

test.each(ids)("with %s and those after it given odd ids, nothing else changes", async (first) => {
  const renamed = edited(
    (draft) => {
      for (const [index, odd] of ODD.entries()) {
        const id = ids[(ids.indexOf(first) + index) % ids.length];
        expect(renameId(draft, id, odd)).toBeUndefined();
      }
    },
    { scenario, walkthroughs },
  );
  const bundle = await packBundle({ ...original, ...renamed });
  const folder = scratch({ "剧本 😀.scenario.zip": bundle });
  const unpacked = await readProject(join(folder, "剧本 😀.scenario.zip"));
  await writeProjectFolder(join(folder, "新 文件夹"), unpacked);
  const copy = await readProject(join(folder, "新 文件夹"));
  expect(copy.scenario).toEqual(renamed.scenario);
  expect(await behaviour(copy)).toEqual(expected);
});
