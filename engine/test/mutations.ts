import fc from "fast-check";
import { generated, ledger } from "./conformance";
import { house } from "./house";

export const projects = [
  house,
  ...[ledger, ...generated].map(({ scenario, walkthrough }) => ({
    scenario,
    walkthroughs: { walkthrough },
  })),
];

function* places(parent) {
  for (const key of Object.keys(parent)) {
    yield [parent, key];
    if (typeof parent[key] === "object" && parent[key] !== null) yield* places(parent[key]);
  }
}

const ODD_VALUES = [
  null,
  true,
  0,
  -1,
  1.5,
  1e300,
  "",
  ":",
  "pc",
  "here",
  "inv.pc",
  "dead",
  "__proto__",
  "1d6",
  "{{x}}",
  [],
  {},
  [null],
];
const WORDS = ["", ":here", ":held", ":open", ":A", ":done", ":visited", ":"];

/** Mostly changes that keep the shape, since those are the ones that get past the first check. */
export function mutate(scenario, [where, how, what]) {
  const all = [...places(scenario)];
  const [parent, key] = all[where % all.length];
  const old = parent[key];
  const values = all.map(([owner, name]) => owner[name]);
  const pick = (list) => structuredClone(list[what % list.length]);
  const ids = all.filter(([, name]) => name === "id").map(([owner]) => owner.id);
  if (how === 0) Array.isArray(parent) ? parent.splice(Number(key), 1) : delete parent[key];
  else if (how === 1) parent[key] = pick(ODD_VALUES);
  else if (how === 2 && !Array.isArray(parent)) {
    const [owner, name] = all[what % all.length];
    parent[name] = structuredClone(owner[name]);
  } else if (how <= 4 && typeof old === "string")
    parent[key] = pick(ids) + WORDS[how === 3 ? 0 : where % WORDS.length];
  else
    parent[key] = pick(
      values.filter(
        (value) => typeof value === typeof old && Array.isArray(value) === Array.isArray(old),
      ),
    );
}

export const step = fc.noBias(fc.tuple(fc.nat(1e6), fc.nat(5), fc.nat(1e6)));

export const mutatedProject = fc
  .tuple(
    fc.oneof(fc.constant(0), fc.nat(projects.length - 1)),
    fc.array(step, { minLength: 1, maxLength: 3 }),
  )
  .map(([which, steps]) => {
    const project = structuredClone(projects[which]);
    for (const each of steps) mutate(project.scenario, each);
    return project;
  });
