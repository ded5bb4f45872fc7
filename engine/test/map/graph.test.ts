import { graphStillHolds, mapGraph } from "@casewright/engine/map";
import fc from "fast-check";
import { produce } from "immer";
import { expect, test } from "vitest";
import { generated, ledger } from "../conformance";

const room = (id, ...exits) => ({ id, title: id, exits });
const goTo = (to) => ({ move: { who: "pc", to } });
const drawn = (scenario) => {
  const { links, places } = mapGraph(scenario);
  const arrow = ({ kind, back }) => (kind !== "exit" ? "⇢" : back ? "↔" : "→");
  return links.map(
    (link) =>
      `${link.kind === "arrival" ? "*" : places[link.from].id}${arrow(link)}${places[link.to].id}`,
  );
};

test("exits that lead back make one link, and conditions are marked", () => {
  expect(drawn(ledger.scenario)).toEqual([
    "loc.hall↔loc.study",
    "loc.hall↔loc.kitchen",
    "loc.hall→loc.docks",
  ]);
  const conditional = mapGraph(ledger.scenario).links.map(({ forth }) => forth.conditional);
  expect(conditional).toEqual([false, false, true]);
});

test("parallel exits pair by `via` and each gets its own lane", () => {
  const { links } = mapGraph({
    locations: [
      room("a", { to: "b", via: "窗" }, { to: "b", via: "门" }),
      room("b", { to: "a", via: "门" }),
    ],
  });
  expect(links.map(({ back, lane }) => [back?.at.path, lane])).toEqual([
    [undefined, -0.5],
    [["exits", 0], 0.5],
  ]);
});

test("a card lists people, items and events, each followed by what goes with it", () => {
  const scenario = {
    locations: [{ id: "a", contents: ["box"] }, room("__proto__")],
    items: [{ id: "key", at: "box" }, { id: "box" }, { id: "coin", at: "cook" }],
    npcs: [{ id: "cook", at: "a" }],
    events: [{ id: "talk", npc: "cook" }, { id: "ghost" }],
    pages: [{ event: "ghost", page: 1, at: "__proto__" }],
  };
  const listed = (now) =>
    mapGraph(scenario, now).places.map(({ occupants }) =>
      occupants.map(({ id, nested }) => (nested ? `+${id}` : id)).join(" "),
    );
  expect(listed()).toEqual(["cook +coin +talk box +key", "ghost"]);
  const now = new Map([
    ["cook", "__proto__"],
    ["key", "inv.pc"],
  ]);
  expect(listed(now)).toEqual(["box", "cook +coin +talk ghost"]);
});

test("a move of the player starts where it can happen, through calls too", () => {
  const scenario = {
    locations: [
      room("a", { to: "b", via: "", then: [goTo("c")] }),
      room("b"),
      room("c"),
      room("d"),
    ],
    items: [{ id: "mirror", at: "a", actions: [{ verb: "摸", else: [{ call: "fall" }] }] }],
    procedures: [{ id: "fall", then: [{ call: "fall" }, { if: "x", then: [goTo("d")] }] }],
    rules: [
      { when: { all: ["d:here", "x"] }, then: [goTo("b")] },
      { when: { not: "d:here" }, then: [goTo("a")] },
    ],
  };
  expect(drawn(scenario).sort()).toEqual(["*⇢a", "a→b", "a⇢d", "b⇢c", "d⇢b"]);
});

test("typing a name, a description or a label leaves the graph as it is", () => {
  const graph = mapGraph(ledger.scenario);
  const typed = produce(ledger.scenario, (draft) => {
    draft.locations[0].title += "x";
    draft.locations[0].exits[0].via += "x";
    draft.items[1].description += "x";
  });
  expect(graphStillHolds(graph, ledger.scenario, typed)).toBe(true);
});

test("whatever is put anywhere in a draft, a graph that is kept is the right one", () => {
  const junk = fc.constantFrom(null, 7, "x", [], [null], {}, "loc.hall", goTo("loc.hall"));
  const scenarios = [ledger, ...generated.slice(0, 20)].map(({ scenario }) => scenario);
  const steps = fc.array(fc.nat(), { minLength: 1, maxLength: 6 });
  fc.assert(
    fc.property(fc.constantFrom(...scenarios), steps, junk, (before, path, value) => {
      const after = produce(before, (draft) => {
        let [holder, key] = [{ draft }, "draft"];
        for (const step of path) {
          const keys = typeof holder[key] === "object" ? Object.keys(holder[key] ?? {}) : [];
          if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
        }
        holder[key] = value;
      });
      const [kept, rebuilt] = [mapGraph(before), mapGraph(after)];
      if (graphStillHolds(kept, before, after)) expect(kept).toEqual(rebuilt);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
