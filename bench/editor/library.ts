/** The built library, in this process, once it is warm. */
import assert from "node:assert/strict";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { inRepository } from "../../e2e/support/cli";
import { type Measure, repeated } from "./figures";
import type { Module } from "./module";

const built = (name: string) => import(pathToFileURL(inRepository(`dist/library/${name}.js`)).href);

export const library: Measure<Module> = async (module, { scratch }, note) => {
  const engine: typeof import("../../app/src/library") = await built("index");
  const files: typeof import("../../app/src/library/node") = await built("node");
  async function time<Result>(name: string, work: () => Result | Promise<Result>) {
    const first = await work();
    const samples = await repeated(3, async () => {
      const began = performance.now();
      await work();
      return performance.now() - began;
    });
    note({ row: `Library: ${name}`, unit: "ms", samples });
    return first;
  }

  const path = await module.write();
  const project = await time("`readProject`", () => files.readProject(path));
  let copies = 0;
  await time("`writeProject`", () =>
    files.writeProject(join(scratch, `copy-${module.size}-${copies++}`), project),
  );
  const problems = await time("`checkScenario`", () => engine.checkScenario(project.scenario));
  assert(!engine.hasErrors(problems));
  const [walkthrough] = Object.values(project.walkthroughs).map((it) =>
    engine.Walkthrough.parse(it),
  );
  assert(walkthrough);
  const program = await time("`compile`", () =>
    engine.compile(project.scenario, walkthrough.party),
  );
  const { game, passed } = await time("`runWalkthrough`", () =>
    engine.runWalkthrough(program, walkthrough),
  );
  assert(passed);
  await time("`saveGame`, `loadGame` and `viewOf`", () =>
    engine.viewOf(engine.loadGame(program, engine.saveGame(game)).game),
  );
};
