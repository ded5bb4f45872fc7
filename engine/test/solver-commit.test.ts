import { compile } from "@casewright/engine";
import { actorsOf } from "@casewright/engine/play";
import { ACTOR, ENDING } from "@casewright/engine/program";
import { expect, test } from "vitest";
import { EMPTY } from "../src/solver/diagrams/diagrams";
import { attempt, Budget } from "../src/solver/model/budget";
import { contentOf } from "../src/solver/model/goals";
import { Slice } from "../src/solver/model/slice";
import { Survey } from "../src/solver/model/survey";
import { CHOICE_LEVELS } from "../src/solver/symbolic/encoding";
import { Space } from "../src/solver/symbolic/space";
import { bruteForce } from "./brute-force";
import { randomScenario } from "./random-scenario";
import { countingClock } from "./solver-verdicts";

/** Returns how many commits it compared. */
function compareCommits(seed, format, coarse) {
  const program = compile(randomScenario(seed, format));
  const truth = bruteForce(program, format === 1 ? 150 : 50);
  if (!truth) return 0;
  const survey = new Survey(program);
  const slice = new Slice(survey, contentOf(survey), true);
  const starts = (visit) => {
    for (const { position, luck } of truth.origin.edges)
      if (!position.ending) visit(truth.load(position.values), luck);
  };
  const budget = new Budget(countingClock(), 100);
  const space = attempt(() => new Space(slice, "gathered", starts, budget, { coarse }));
  if (!space) return 0;
  return space.sets.within(new Budget(() => 0, 1), () => compareWith(space, truth, seed));
}

function compareWith(space, truth, seed) {
  const { slice } = space.encoding;
  const { program } = slice.survey;
  const { sets, relations, encoding, transitions } = space;
  const anyChoice = sets.forgetting((level) => level < CHOICE_LEVELS);

  let compared = 0;
  const turns = truth
    .following(truth.origin)
    .filter(({ ending }) => !ending)
    .flatMap(({ values, edges }) =>
      actorsOf(truth.load(values)).map((who) => ({
        values: values.with(ACTOR, who.index),
        edges: edges.filter((edge) => edge.who === who),
      })),
    );
  for (const { values, edges } of turns) {
    const from = encoding.only(values);
    for (const move of program.moves.filter((one) => slice.matters(one))) {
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
      compared += Number(real.length > 0);
    }
  }
  return compared;
}

const SEEDS = 40;

test.each([
  [1, false],
  [2, false],
  [2, true],
])(
  "a symbolic commit has every outcome of the interpreter's, and no other that it is sure of (format %i, coarse: %s)",
  (format, coarse) => {
    const counts = Array.from({ length: SEEDS }, (_, seed) => compareCommits(seed, format, coarse));
    expect(counts.reduce((a, b) => a + b)).toBeGreaterThan(100);
  },
);
