/** Markers in everything that must be earned, and a referee that calls whatever it likes. */
import { TABLES } from "@casewright/schemas";
import fc from "fast-check";
import { expect, test } from "vitest";
import { KeeperTurn, TOOL_NAMES } from "../../src/keeper";
import {
  actorOf,
  asActor,
  conditionHolds,
  presentEvents,
  runWalkthrough,
  saveGame,
  standing,
  viewOf,
} from "../../src/play";
import { choicesOf } from "../../src/player";
import { Timeline } from "../../src/playtest";
import { compile } from "../../src/program";
import { generated, ledger } from "../conformance";
import { house } from "../house";
import { randomScenario } from "../random-scenario";
import { scriptedModel } from "./scripted-model";

const mark = (kind, id) => `⟦${kind} ${id}⟧`;
const markersIn = (value) => JSON.stringify(value).match(/⟦.*?⟧/g) ?? [];

function planted(original) {
  const scenario = structuredClone(original);
  const block = (id) => {
    const text = mark("keeper", id);
    return { notes: text, secrets: [text], enables: [text], related: [{ kind: text, name: text }] };
  };
  scenario.keeper = block("head");
  for (const table of TABLES) {
    for (const record of scenario[table] ?? []) {
      const id = record.event ?? record.id;
      record.keeper = block(table === "investigators" ? "head" : id);
      if (table === "investigators") {
        record.handout = mark("handout", id);
        continue;
      }
      for (const field of ["name", "title"]) if (record[field]) record[field] = mark("name", id);
      if (["locations", "items", "npcs", "pages"].includes(table))
        record.description = mark("text", id);
      if (["facts", "endings"].includes(table)) record.text = mark("text", id);
    }
  }
  return scenario;
}

/** Judged from the state and the scenario as written, and not from the player's view. */
function earn(game, earned) {
  const { scenario } = game.program;
  const holds = (condition) =>
    conditionHolds(game.state, { any: [condition, { anyone: condition }] });
  const grant = (id, ...kinds) => {
    for (const kind of kinds) earned.add(mark(kind, id));
  };
  const meet = (id) => grant(id, "name", "text", "keeper");
  for (const { id, exits = [], region, travel } of scenario.locations) {
    if (holds(`${id}:visited`)) grant(id, "name");
    if (!holds(`${id}:here`)) continue;
    meet(id);
    for (const other of travel === undefined ? [] : scenario.locations) {
      const isOpen = other.travel === true || (other.travel && holds(other.travel));
      if (isOpen || other.closed) grant(region, "name");
      if (isOpen) grant(other.id, "name");
    }
    for (const { to, need = [], refusal } of exits)
      if (refusal || holds({ all: need })) grant(to, "name");
  }
  for (const { id } of [...(scenario.items ?? []), ...(scenario.npcs ?? [])])
    if (holds(`${id}:here`)) meet(id);
  // A weapon counts while it is held, whatever its `when`.
  for (const { id, weapon } of scenario.items ?? [])
    if (weapon && holds(`${id}:held`)) grant(id, "name");
  for (const { id } of scenario.facts ?? []) if (holds(id)) meet(id);
  const { state } = game;
  for (const member of [actorOf(state), ...standing(state)])
    for (const { scene } of asActor(state, member, () => presentEvents(state)))
      meet(scene.record.id);
  for (const entry of game.log) {
    const handled = entry.type === "place" && [entry.from, entry.to].includes("inv.pc");
    if (entry.type === "say" || (handled && !entry.unseen)) grant(entry.who, "name");
    if (["sight", "standing"].includes(entry.type) && !entry.unseen) grant(entry.who, "name");
    if (entry.type === "move" && entry.via) earned.add(entry.via);
    if (entry.part === "opponent") earned.add(entry.who);
  }
  if (game.ending) grant(game.ending.id, "name", "text");
}

const JUNK = ["⟦referee⟧", "", "__proto__", "侦查:⟦referee⟧", "科学:化学:⟦referee⟧", 1, null, {}];

function randomCall(game, random) {
  const pick = (list) => list[random() % list.length];
  const { scenario, investigator, language } = game.program;
  const ids = TABLES.flatMap((table) => scenario[table] ?? []).flatMap(({ id }) => id ?? []);
  const anything = () => pick([pick(JUNK), pick(ids), mark("name", pick(ids)), "name"]);
  const choice = pick([...choicesOf(viewOf(game, Infinity), language), undefined]);
  const { do: tool = "answer", ...fields } = choice?.command ?? { text: choice?.answer ?? "rose" };
  const skill = pick([choice?.skill, "侦查", "聆听", ...JUNK]);
  const legal = [tool, fields];
  return pick([
    legal,
    legal,
    legal,
    [
      tool,
      {
        ...fields,
        [pick(["roll", "dc", "ok", "via", "action", "text", "who", "with"])]: anything(),
      },
    ],
    ["check", { who: investigator.name, skill, target: pick([fields.target, anything()]) }],
    ["lookup", { name: pick([choice?.subject, anything(), scenario.title]) }],
    ["go", { to: anything() }],
    ["act", { target: anything() }],
    ["answer", { text: anything() }],
    ["summarize", { text: "⟦referee⟧", cites: [random() % 9] }],
    ["log", { from: random() % 9 }],
    [pick([...TOOL_NAMES, "set", "constructor"]), anything()],
  ]);
}

const scenarios = fc.oneof(
  fc.constantFrom(house.scenario, ledger.scenario),
  fc.constantFrom(...generated.map(({ scenario }) => scenario)),
  fc.nat().map((seed) => randomScenario(seed, 1 + (seed % 2))),
);

test("no call leaks what is unearned, or reaches a state that legal commands cannot", async () => {
  let [commands, notes] = [0, 0];
  const law = async (original, seed, numbers) => {
    const random = () => numbers.next().value;
    const program = compile(planted(original));
    const timeline = new Timeline(program, { seed });
    const earned = new Set([mark("keeper", "head")]);
    const watched = (result) => {
      earn(timeline.game, earned);
      return result;
    };
    const seat = watched({
      game: timeline.game,
      play: (command) => watched(timeline.play(command)),
      answer: (text) => watched(timeline.answer(text)),
    });
    let summaries = [];
    for (let count = 0; count < 10; count++) {
      const next = () => Array.from({ length: random() % 5 }, () => randomCall(seat.game, random));
      const { model, requests } = scriptedModel({ shift: next });
      const turn = new KeeperTurn(seat, "我试试 rose", summaries);
      await turn.run(model).catch((error) => {
        expect(error.message).toContain("malformed");
        return turn.run(async (request, onText) => {
          if (request.role === "narrator") return model(request, onText);
          return { text: "", reasoning: "", calls: [], tokens: {} };
        });
      });
      ({ summaries } = turn.desk);
      const told = [requests.at(-1), viewOf(seat.game)];
      expect(requests.at(-1).role).toBe("narrator");
      expect(markersIn(told).filter((it) => it.includes("keeper") || !earned.has(it))).toEqual([]);
      const read = markersIn([requests[0], turn.results.map(({ text }) => text)]);
      expect(read.filter((it) => it !== "⟦referee⟧" && !earned.has(it))).toEqual([]);
      notes += read.filter((it) => it.includes("keeper")).length;
    }

    // The same commands and answers, with no roll forced, give the same save.
    timeline.game.abandon();
    const played = timeline.played.filter(({ upshot }) => !upshot.open);
    if (played.length === 0) return;
    const steps = played.map(({ step: { rolls, ...step } }) => step);
    const replay = runWalkthrough(program, { name: "", seed, steps });
    expect(replay.failure).toBeUndefined();
    expect(saveGame(replay.game)).toEqual(saveGame(timeline.game));
    commands += steps.length;
  };
  const numbers = fc.infiniteStream(fc.noBias(fc.nat()));
  await fc.assert(fc.asyncProperty(scenarios, fc.nat(), numbers, law), {
    seed: 6,
    numRuns: 300,
    endOnFailure: true,
  });
  expect(Math.min(commands, notes)).toBeGreaterThan(1000);
});
