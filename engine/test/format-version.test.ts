import { formatOf, withTrueFormat } from "@casewright/engine/format";
import { expect, test } from "vitest";
import { generated, generatedForParties } from "./conformance";
import { scenarioWith } from "./play/table";

const doing = (...then) => ({ actions: [{ verb: "do", then }] });
const needing = (...need) => ({ actions: [{ verb: "do", need }] });
const person = (fields) => ({ npcs: [{ id: "bob", name: "Bob", ...fields }] });

test.each([
  { party: { min: 1, max: 2 } },
  { shock: ["lit"] },
  { regions: [{ id: "town", name: "Town" }] },
  { rules: [{ daily: "08:00" }] },
  person({ hp: 5 }),
  person({ sanity: "0/1" }),
  { actions: [{ verb: "do", skill: "侦查", by: "any" }] },
  { actions: [{ verb: "do", refusal: "No", refusal_when: "lit" }] },
  { actions: [{ verb: "do", resource: { mp: -1 } }] },
  needing({ resource: { id: "mp", gte: 1 } }),
  needing({ not: { fallen: true } }),
  needing("ann:acting"),
  doing({ unset: "pc:hurt" }),
  doing({ if: "lit", else: [{ each: [] }] }),
  doing({ resource: { hp: "-1d3-db" } }),
  doing({ variable: { id: "n", set: "3d6*5" } }),
  doing({ sanity: "1/1d4+1d6" }),
])("%j needs format 2", (parts) => {
  const scenario = scenarioWith(parts);
  expect([formatOf(scenario), withTrueFormat(scenario).format]).toEqual([2, 2]);
});

test.each([
  { shock: [], regions: [] },
  person({ attacks: [], states: ["hostile", "mp"] }),
  { investigators: [{ id: "ann", name: "mp", hp: 1, san: 1, background: "…", handout: "…" }] },
  doing({ resource: { hp: " －２Ｄ４ + 1" } }, { sanity: "1/d6" }, { say: "1d3+db" }),
  needing("ann", { skill: { id: "侦查", gte: 1 } }),
  { locations: [null, 7], rules: "none" },
])("%j is format 1", (parts) => expect(formatOf(scenarioWith(parts))).toBe(1));

test("the generated scenarios are of the formats that they claim", () => {
  for (const { scenario } of [...generated, ...generatedForParties])
    expect(formatOf(scenario)).toBe(scenario.format);
});
