// Holds the solver against brute force on many random scenarios: agreement.ts [COUNT] [FIRST SEED] [FORMAT]
import { agreement } from "../engine/test/solver-agreement";

/** Brute force gives up past this many, by format. A party has many more ways between them. */
const MOST_POSITIONS: Record<number, number> = { 1: 300, 2: 50 };

const [count = 5000, firstSeed = 1000, format = 1] = process.argv.slice(2).map(Number);
const tally = {
  compared: 0,
  tooLarge: 0,
  complete: 0,
  completeWithoutListing: 0,
  allTrapsWithoutListing: 0,
  withTraps: 0,
  doomedByTime: 0,
  stuck: 0,
  doomed: 0,
  luckless: 0,
};
for (let seed = firstSeed; tally.compared < count; seed++) {
  const result = agreement(seed, MOST_POSITIONS[format], format);
  if (!result) {
    tally.tooLarge++;
    continue;
  }
  if (++tally.compared % 100 === 0) console.log(`${tally.compared} agree, up to seed ${seed}`);
  tally.complete += Number(result.listed);
  tally.completeWithoutListing += Number(result.unlisted);
  tally.allTrapsWithoutListing += Number(result.unlistedTraps);
  tally.withTraps += Number(result.traps > 0);
  tally.doomedByTime += Number(result.cause === "time");
  for (const kind of ["stuck", "doomed", "luckless"] as const)
    tally[kind] += Number(result.answers[kind]);
  if (!result.listed || !result.unlisted) console.log(`seed ${seed}: not all settled`);
}
console.log("No disagreement.");
console.table(tally);
