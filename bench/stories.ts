// Solves random one-shots in the default budget: stories.ts [COUNT] [FIRST SEED]
import { compile } from "@casewright/engine";
import { solve } from "@casewright/engine/solver";
import { makeStory } from "./make-story";

const [count = 50, firstSeed = 1000] = process.argv.slice(2).map(Number);
const now = () => performance.now();

const rows = Array.from({ length: count }, (_, position) => {
  const [seed, start] = [firstSeed + position, now()];
  let found: number | undefined;
  const verdict = solve(compile(makeStory(seed)), { now, onFindings: () => (found = now()) });
  const { endings, stuck, doomed, luckless, unsettled, win_chance: chance } = verdict;
  const open = [
    ...Object.keys(endings).filter((id) => endings[id]?.reachable === null),
    ...Object.entries({ stuck, doomed, luckless }).flatMap(([name, finding]) =>
      finding.found === null ? name : [],
    ),
    ...unsettled,
  ];
  const seconds = Number((((found ?? now()) - start) / 1000).toFixed(1));
  return { seed, seconds, open: open.join(" "), chance: `${chance.low}–${chance.high}` };
});

console.table(rows);
const times = rows.map(({ seconds }) => seconds).sort((a, b) => a - b);
const complete = rows.filter(({ open }) => !open).length;
console.log(`${complete} of ${count} complete; findings in a median of ${times[count >> 1]} s`);
