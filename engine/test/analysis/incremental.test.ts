import { checkInSteps, checkScenario, Survey } from "@casewright/engine/analysis";
import { shareStructure } from "@casewright/engine/files";
import fc from "fast-check";
import { freeze } from "immer";
import { expect, test } from "vitest";
import { mutate, projects, step } from "../mutations";

/** Edits of whole rows, which `mutate` seldom makes. */
function shuffleRows(scenario, [where, how, what]) {
  const tables = Object.values(scenario).filter((rows) => Array.isArray(rows) && rows.length > 0);
  const rows = tables[where % tables.length];
  const row = what % rows.length;
  if (how < 3) rows.splice(row, 1);
  else if (how === 3) rows.reverse();
  else (how === 4 ? rows : tables[what % tables.length]).unshift(structuredClone(rows[row]));
}

const turn = fc.record({
  step,
  kind: fc.constantFrom("field", "field", "rows", "undo"),
  // A check that the next edit cuts short.
  givenUpAfter: fc.option(fc.nat(40), { freq: 2, nil: Infinity }),
});

test("a survey that follows edits, undos and abandoned checks finds what a fresh one does", () => {
  const which = fc.oneof(fc.constant(0), fc.nat(projects.length - 1));
  const law = fc.property(
    which,
    fc.array(turn, { minLength: 12, maxLength: 12 }),
    (project, turns) => {
      const { scenario: original, walkthroughs } = projects[project];
      const versions = [freeze(structuredClone(original), true)];
      const survey = new Survey();
      [...checkInSteps(versions[0], { walkthroughs }, survey)];
      for (const { step, kind, givenUpAfter } of turns) {
        const draft = structuredClone(versions.at(-1));
        if (kind === "undo") versions.length = 1 + (step[0] % versions.length);
        else {
          (kind === "rows" ? shuffleRows : mutate)(draft, step);
          versions.push(freeze(shareStructure(versions.at(-1), draft), true));
        }
        const steps = checkInSteps(versions.at(-1), { walkthroughs }, survey);
        let last = steps.next();
        for (let taken = 0; !last.done && taken < givenUpAfter; taken++) last = steps.next();
        if (last.done) expect(last.value).toEqual(checkScenario(versions.at(-1), { walkthroughs }));
      }
    },
  );
  fc.assert(law, { seed: 11, numRuns: 150, endOnFailure: true });
});
