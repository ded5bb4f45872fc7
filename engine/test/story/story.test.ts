import { layOutInLayers, overlaps } from "@casewright/engine/map";
import { clueTable, storyGraph } from "@casewright/engine/story";
import fc from "fast-check";
import { expect, test } from "vitest";
import { makeMystery } from "../../../bench/make-mystery.mjs";
import { generated, ledger } from "../conformance";

const named = (...ids) => ids.map((id) => ({ id, name: id }));
const lines = (scenario) => {
  const { nodes, edges } = storyGraph(scenario);
  const name = (node) => {
    const { table, index } = nodes[node];
    return scenario[table][index].id ?? `rule${index + 1}`;
  };
  return edges
    .map(
      ({ from, to, via, blocks }) =>
        `${name(from)} ${blocks ? "⊣" : "→"} ${name(to)}${via ? ` (${via})` : ""}`,
    )
    .sort();
};
const inOneRoom = (actions, tables) => ({
  start: "room",
  locations: [{ id: "room", actions }],
  ...tables,
});

test("the ledger's story runs from the fact through the beat and the front door to the ending", () => {
  expect(lines(ledger.scenario)).toEqual([
    "fact.dock_time → read_ledger",
    "read_ledger → end.docks (loc.docks)",
    "rule1 → rule2 (alarm.raised)",
  ]);
});

test("a chain is followed through a container, a key, a procedure and a self switch", () => {
  const scenario = inOneRoom([{ verb: "想", need: ["ev:A"], reveals: ["truth"] }], {
    facts: named("code", "truth", "lie"),
    items: [
      { id: "safe", at: "room", actions: [{ verb: "开", need: ["code"], then: ["safe:open"] }] },
      { id: "key", at: "safe", takeable: true },
    ],
    events: [{ id: "ev", at: "room" }],
    pages: [{ event: "ev", page: 1, when: "key:held", then: [{ call: "proc" }] }],
    procedures: [{ id: "proc", then: [{ call: "proc" }, "ev:A"] }],
    endings: [{ id: "win", when: { all: ["truth", { not: "lie" }] } }],
  });
  expect(lines(scenario)).toEqual(["code → truth (safe)", "lie ⊣ win", "truth → win"]);
});

test("a locked door joins its clues to all that lies behind it, and the way back adds nothing", () => {
  const found = lines(makeMystery(18, "none", { clutter: false }));
  const into = (id) => found.filter((line) => line.includes(`→ ${id}`));
  expect(into("fact.w0.mark")).toEqual([]);
  expect(into("fact.w2.mark")).toEqual(["loc.w2.r0 → fact.w2.mark"]);
  expect(into("loc.w2.r0")).toEqual(
    ["book", "mark", "word"].map((clue) => `fact.w1.${clue} → loc.w2.r0`),
  );
  expect(into("beat.w1")).toEqual(
    ["book", "mark", "word"].map((clue) => `fact.w1.${clue} → beat.w1`),
  );
});

test("the clue table tells which sources need a roll", () => {
  const scenario = inOneRoom(
    [
      {
        verb: "搜",
        skill: "侦查",
        reveals: ["rolled", "either", "pushed"],
        else: ["either"],
        push: ["pushed"],
      },
      { verb: "问", then: [{ check: { skill: "说服" }, then: [{ call: "tell" }] }] },
      { verb: "读", need: ["rolled"], reveals: ["mixed"] },
    ],
    {
      facts: named("rolled", "either", "pushed", "called", "mixed", "awaited"),
      procedures: [{ id: "tell", then: ["called", "mixed"] }],
      beats: [{ id: "beat", done_then: ["awaited"] }],
    },
  );
  const table = clueTable(scenario);
  const skills = ({ rolls }) =>
    rolls.map(({ check, passes }) => `${passes ? "" : "!"}${check.skill}`).join();
  expect(table.map(({ id, verdict, sources }) => [id, verdict, sources.map(skills)])).toEqual([
    ["rolled", "rolled", ["侦查"]],
    ["either", "free", [""]],
    ["pushed", "rolled", ["!侦查", "侦查"]],
    ["called", "rolled", ["说服"]],
    ["mixed", "rolled", ["", "说服"]],
    ["awaited", "none", []],
  ]);
  expect(table[4].sources[0]).toMatchObject({ location: "room", conditions: ["rolled"] });
});

const search = (...then) => ({ verb: "搜", skill: "侦查", then });
const read = (...need) => ({ verb: "读", need, reveals: ["clue"] });
test.each([
  [
    "a page",
    [search("found")],
    { events: [{ id: "ev" }], pages: [{ event: "ev", page: 2, when: "found", then: ["clue"] }] },
  ],
  [
    "a box",
    [search("box:open")],
    {
      items: [
        { id: "box", at: "room" },
        { id: "note", at: "box", actions: [read()] },
      ],
    },
  ],
  [
    "a lock that starts shut",
    [search({ unset: "shut" }), read({ not: "shut" })],
    { switches: [{ id: "shut", on: true }] },
  ],
  [
    "a stage",
    [
      { verb: "等", then: [{ variable: { id: "stage", set: 1 } }] },
      search({ variable: { id: "stage", set: 2 } }),
      read({ variable: { id: "stage", gte: 2 } }),
    ],
    { variables: [{ id: "stage" }] },
  ],
  ["a beat", [search("found")], { beats: [{ id: "beat", done: "found", done_then: ["clue"] }] }],
  [
    "a room",
    [search({ move: { who: "pc", to: "attic" } })],
    {},
    { id: "attic", actions: [read()] },
  ],
])("a clue behind %s that only a roll opens needs that roll", (_, actions, tables, ...rooms) => {
  const clueWith = (actions) => {
    const scenario = inOneRoom(actions, { facts: named("clue"), ...tables });
    scenario.locations.push(...rooms.filter(({ id }) => id === "attic"));
    return clueTable(scenario)[0];
  };
  expect(clueWith(actions)).toMatchObject({
    verdict: "rolled",
    sources: [{ rolls: [], earlier: [{ check: { skill: "侦查" }, passes: true }] }],
  });
  const { then } = actions.find(({ skill }) => skill);
  expect(clueWith([...actions, { verb: "砸", then }]).verdict).toBe("free");
});

test("random scenarios, whole or damaged anywhere, have a graph and a table", () => {
  const junk = fc.constantFrom(null, 7, "x", [], [null], {});
  const path = fc.array(fc.nat(), { minLength: 1, maxLength: 7 });
  fc.assert(
    fc.property(fc.constantFrom(...generated), path, junk, (sample, steps, value) => {
      const scenario = structuredClone(sample.scenario);
      let [holder, key] = [{ scenario }, "scenario"];
      for (const step of steps) {
        const keys = typeof holder[key] === "object" ? Object.keys(holder[key] ?? {}) : [];
        if (keys.length > 0) [holder, key] = [holder[key], keys[step % keys.length]];
      }
      holder[key] = value;
      const { nodes, edges } = storyGraph(scenario);
      expect(edges.every(({ from, to }) => nodes[from] && nodes[to] && from !== to)).toBe(true);
      expect(clueTable(scenario).length).toBeLessThanOrEqual(nodes.length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test("in layers no card covers another, and without a cycle every edge runs rightward", () => {
  const pairs = fc.array(
    fc.tuple(fc.nat(19), fc.nat(19)).filter(([from, to]) => from !== to),
    { maxLength: 40 },
  );
  fc.assert(
    fc.property(pairs, fc.boolean(), (ends, acyclic) => {
      const edges = ends
        .map((pair) => (acyclic ? pair.toSorted((a, b) => a - b) : pair))
        .map(([from, to]) => ({ from, to }));
      const { boxes } = layOutInLayers(Array(20).fill(40), edges, {
        width: 100,
        column: 88,
        row: 14,
        group: 44,
      });
      expect(boxes.filter((a) => boxes.some((b) => a !== b && overlaps(a, b)))).toEqual([]);
      if (acyclic) expect(edges.every(({ from, to }) => boxes[from].x < boxes[to].x)).toBe(true);
    }),
    { seed: 1 },
  );
});
