import { compile, runWalkthrough } from "@casewright/engine";
import { differenceText } from "@casewright/engine/debug";
import { expect, test } from "vitest";
import { act, go, scenarioWith } from "./table";

const scenario = scenarioWith({
  actions: [
    { verb: "read", need: ["f1"] },
    { id: "a1", verb: "ring", once: true },
    { verb: "search", skill: "侦查", push: [] },
    { verb: "die", resource: { hp: -99 } },
  ],
  items: [
    { id: "box", name: "Box", at: "hall" },
    { id: "coin", name: "Coin", at: "box", takeable: true },
    { id: "spade", name: "Spade", at: "yard", takeable: true },
  ],
});
scenario.locations.push({ id: "attic", title: "Attic" }, { id: "vault", title: "Vault" });
scenario.locations[0].exits.push({ to: "vault", via: "hatch", need: ["f2"] });

test.each([
  [[go("vault")], /condition does not hold.*Second/],
  [[go("attic")], /Hall has no exit to Attic/],
  [[{ ...go("yard"), via: "gate" }], /no exit to Yard is called "gate"/],
  [[go("cellar")], /no longer has "cellar"/],
  [[act("read")], /condition does not hold.*First/],
  [[act("a1"), act("a1")], /"Hall · ring" has been done/],
  [[act("sing")], /Hall has no action "sing"/],
  [[act("take", "coin")], /condition does not hold.*Box/],
  [[act("take", "spade")], /at Hall, and Spade is not in reach/],
  [[act("die"), go("yard")], /already ended/],
  [[{ ...act("search"), rolls: [80] }], /侦查 check failed/],
])("%j is told its true cause", (steps, reason) => {
  const program = compile(scenario);
  const { failure } = runWalkthrough(program, { name: "", steps });
  expect(differenceText(program, failure.fault, "en")).toMatch(reason);
});
