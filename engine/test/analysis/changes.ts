/** Ways to change the house, and its check. */
import { checkScenario } from "@casewright/engine/analysis";
import { assets } from "../house";

export const check = ({ scenario, walkthroughs }) =>
  checkScenario(scenario, { assets, walkthroughs });
export const does =
  (...effects) =>
  (s) =>
    s.items[0].actions[0].then.push(...effects);
export const needs = (condition) => (s) => s.locations[1].exits[1].need.push(condition);
export const set = (pick, fields) => (s) => Object.assign(pick(s), fields);
export const doubling = (count) =>
  Array.from({ length: count }, (_, n) => ({
    id: `p${n}`,
    name: "p",
    then: n === 0 ? ["lit"] : [{ call: `p${n - 1}` }, { call: `p${n - 1}` }],
  }));
export const fighter = (fields) => set((s) => s.npcs[0], { hp: 9, ...fields });
export const endsAt = (gte) =>
  set((s) => s.endings[1], { when: { clock: { id: "minutes", gte } } });
export const NIGHT = { hours: ["22:00", "24:00"] };
