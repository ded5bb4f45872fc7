import { compile } from "@casewright/engine";
import { allowedMoves } from "@casewright/engine/play";
import { ENDING } from "@casewright/engine/program";
import { expect, test } from "vitest";
import { EMPTY } from "../src/solver/diagrams/diagrams";
import { Budget } from "../src/solver/model/budget";
import { contentOf } from "../src/solver/model/goals";
import { Slice } from "../src/solver/model/slice";
import { Survey } from "../src/solver/model/survey";
import { CHOICE_LEVELS } from "../src/solver/symbolic/encoding";
import { Space } from "../src/solver/symbolic/space";
import { bruteForce } from "./brute-force";
import { randomScenario } from "./random-scenario";

/** Returns how many commits it compared. */
function compareCommits(seed) {
  const program = compile(randomScenario(seed));
  const truth = bruteForce(program, 150);
  if (!truth) return 0;
  const survey = new Survey(program);
  const slice = new Slice(survey, contentOf(survey), true);
  const starts = (visit) => {
    for (const { position, luck } of truth.origin.edges)
      if (!position.ending) visit(truth.load(position.values), luck);
  };
  const space = new Space(slice, "gathered", starts, new Budget(() => 0, 1));
  const { sets, relations, encoding, transitions } = space;
  const anyChoice = sets.forgetting((level) => level < CHOICE_LEVELS);

  let compared = 0;
  for (const { values, edges } of truth.following(truth.origin)) {
    const from = encoding.only(values);
    const allowed = allowedMoves(truth.load(values));
    for (const move of values[ENDING] ? [] : program.moves.filter((one) => slice.matters(one))) {
      const where = `seed ${seed}, ${JSON.stringify(move.command)} from ${values}`;
      const real = edges.filter((edge) => edge.move === move).map(({ position }) => position);
      const living = sets.any(real.flatMap((to) => (to.ending ? [] : encoding.only(to.values))));
      const endings = new Set(real.flatMap((to) => to.values[ENDING] || []));
      const own = transitions.filter(
        (one) => one.move === move && sets.and(one.domain, from) !== EMPTY,
      );
      const outcomes = (kept) => ({
        living: sets.any(
          own.map((one) => {
            const steps = anyChoice(sets.and(kept(one, one.steps), one.domain));
            return relations.step(from, relations.from(steps, one.flips), false);
          }),
        ),
        endings: own.flatMap((one) =>
          [...one.endings].flatMap(([ending, paths]) =>
            sets.all([kept(one, paths), one.domain, from]) === EMPTY ? [] : ending,
          ),
        ),
      });
      const over = outcomes((_, paths) => paths);
      const under = outcomes(({ guessed }, paths) => sets.minus(paths, guessed));
      const faults = [
        sets.minus(living, over.living) !== EMPTY && "misses a position",
        [...endings].some((ending) => !over.endings.includes(ending)) && "misses an ending",
        sets.minus(under.living, living) !== EMPTY && "makes up a position",
        under.endings.some((ending) => !endings.has(ending)) && "makes up an ending",
      ].filter(Boolean);
      if (faults.length > 0) expect.fail(`${where}: the symbolic commit ${faults}`);
      compared += Number(allowed.includes(move));
    }
  }
  return compared;
}

test("a symbolic commit has every outcome of the interpreter's, and no other that it is sure of", () => {
  const counts = Array.from({ length: 60 }, (_, seed) => compareCommits(seed));
  expect(counts.reduce((a, b) => a + b)).toBeGreaterThan(1000);
});
