import type { Address, BeatStatus, Condition, Item, Scenario } from "@casewright/schemas";
import { allAtOnce, type Steps } from "../collections";
import { isObject } from "../draft";
import { doneCondition } from "../format";
import { parseSanity } from "../rules";
import { sanityOps } from "./compile-amounts";
import { compileCondition, compileWhen, compileWording, onTheClock } from "./compile-condition";
import { beatOp, compileEffects, eachOps } from "./compile-effect";
import { compileEvents, oncePerCommit } from "./compile-events";
import { compileFights } from "./compile-fights";
import { compileActions, compileExits, compileRegions, tellOp } from "./compile-moves";
import { all, equals, HEAD, not, setOp, TRUE, when } from "./logic";
import type { Op, Reaction, Test } from "./parts";
import { appoint, asMember, ofActor, type PartyIds, partyOf } from "./party";
import { known, type Program, type Symbols } from "./program";
import { BEAT_STATUSES, ENDING } from "./slots";
import { declareSymbols } from "./symbols";

/** The scenario must be free of errors. `pace` is called now and then, and may throw to give up. */
export const compile = (scenario: Scenario, party?: PartyIds, pace?: () => void): Program =>
  allAtOnce(compileInSteps(scenario, party, pace));

export function* compileInSteps(
  scenario: Scenario,
  party?: PartyIds,
  pace?: () => void,
): Steps<Program> {
  const symbols = declareSymbols(scenario, partyOf(scenario, party), pace);
  const program: Program = {
    ...symbols,
    scenes: new Map(),
    everywhere: [],
    moves: [],
    reactions: [],
    closing: appoint(symbols, HEAD, ({ stands }) => stands),
  };

  const regions = compileRegions(program);
  for (const room of program.rooms.values()) {
    pace?.();
    yield;
    room.description = compileWording(program, room.record.description);
    room.moves = [...compileExits(program, room, regions), ...compileActions(program, room)];
    program.moves.push(...room.moves);
  }
  for (const thing of program.things.values()) {
    pace?.();
    yield;
    const condition = thing.kind === "item" ? (thing.record as Item).when : undefined;
    thing.when = compileWhen(program, condition);
    thing.whenAs = program.members.map((member) =>
      compileWhen(asMember(program, member), condition),
    );
    thing.description = compileWording(program, thing.record.description);
    thing.moves = compileActions(program, thing);
    program.moves.push(...thing.moves);
  }
  compileBodies(program);
  yield;
  program.reactions = [
    ...compileHandover(program),
    ...compileRules(program),
    ...compileBeats(program),
    ...compileEvents(program),
    ...compileSights(program),
    ...compileEndings(program),
  ];
  for (const { pages } of program.scenes.values()) {
    for (const { move } of pages) if (move) program.moves.push(move);
  }
  yield;
  if (program.fighters.size > 0) yield* compileFights(program, HEAD);
  program.slots.seal();
  return program;
}

/** Fills the lists in place, since calls compiled earlier already point at them. */
function compileBodies(symbols: Symbols): void {
  const { scenario, bodies } = symbols;
  Object.assign(symbols.shock, compileEffects(symbols, scenario, "shock", HEAD));
  scenario.procedures?.forEach((procedure, index) => {
    const ops = compileEffects(symbols, procedure, "then", {
      table: "procedures",
      index,
      path: [],
    });
    Object.assign(known(bodies.get(procedure.id), procedure.id), ops);
  });
  scenario.beats?.forEach((beat, index) => {
    const ops = compileEffects(symbols, beat, "done_then", { table: "beats", index, path: [] });
    Object.assign(known(bodies.get(beat.id), beat.id), ops);
  });
}

/** It comes first, so that nothing is looked for with an actor who is out. */
function compileHandover(symbols: Symbols): Reaction[] {
  if (symbols.members.length === 1) return [];
  const due = ofActor(symbols, ({ stands }) => not(stands));
  return [
    { kind: "handover", due, body: appoint(symbols, HEAD, ({ stands }) => stands), at: HEAD },
  ];
}

function compileRules(symbols: Symbols): Reaction[] {
  const namesakes = new Map<string, number>();
  return (symbols.scenario.rules ?? []).map((rule, index) => {
    // A rule with no id is known by its condition, so that saves outlive reordering.
    const name = rule.id ?? JSON.stringify(rule.when ?? rule.daily, inKeyOrder);
    const earlier = namesakes.get(name) ?? 0;
    namesakes.set(name, earlier + 1);
    const key = rule.id ?? `${name}#${earlier + 1}`;

    const at: Address = { table: "rules", index, path: [] };
    const fired = symbols.slots.declare("fired", key);
    const due = compileWhen(symbols, rule.when);
    const body = [
      tellOp(at, { type: "rule", rule: key }),
      setOp(at, fired),
      ...compileEffects(symbols, rule, "then", at),
    ];
    const reaction = (test: Test): Reaction => ({ kind: "rule", due: all([test, due]), body, at });
    if (rule.daily === undefined && !rule.repeat) return reaction(equals(fired, 0));
    const isTime: Test =
      rule.daily === undefined ? TRUE : { op: "passed", ...onTheClock(symbols, rule.daily) };
    return oncePerCommit(symbols, `rule ${key}`, reaction(isTime));
  });
}

function compileBeats(symbols: Symbols): Reaction[] {
  return (symbols.scenario.beats ?? []).flatMap((beat, index) => {
    const at: Address = { table: "beats", index, path: [] };
    const slot = known(symbols.slots.find("beat", beat.id), beat.id);
    const step = (from: BeatStatus, test: Condition | undefined, to: BeatStatus): Reaction[] => {
      if (test === undefined) return [];
      const due = all([equals(slot, BEAT_STATUSES.indexOf(from)), compileCondition(symbols, test)]);
      return [{ kind: "beat", due, body: [beatOp(symbols, beat.id, to, at)], at }];
    };
    const done = doneCondition(beat, (id) => symbols.records.get(id)?.table);
    return [
      ...step("locked", beat.ready, "available"),
      ...step("available", beat.fail, "failed"),
      ...step("available", done, "done"),
    ];
  });
}

/** One sight serves for all who are there with the same `sanity`, so they share the list that notes it. */
function compileSights(symbols: Symbols): Reaction[] {
  const notes = new Map<string, Op[]>();
  return (symbols.scenario.npcs ?? []).flatMap(({ id, sanity }, index): Reaction[] => {
    if (sanity === undefined) return [];
    const at: Address = { table: "npcs", index, path: ["sanity"] };
    const sighted = symbols.slots.declare("sighted", id);
    const isHere: Test = { op: "beside", slot: known(symbols.things.get(id), id).slot };
    const losses = JSON.stringify(parseSanity(sanity));
    const note = notes.get(losses) ?? [];
    notes.set(losses, note);
    note.push(...when(at, isHere, [setOp(at, sighted)]));
    const body: Op[] = [
      tellOp(at, { type: "sight", who: id }),
      // The note does this too, but here the solver can tell that the sight comes only once.
      setOp(at, sighted),
      { at, op: "call", body: note },
      ...eachOps(symbols, at, sanityOps(symbols, sanity, at)),
    ];
    return [{ kind: "sight", due: all([equals(sighted, 0), isHere]), body, at }];
  });
}

const compileEndings = (symbols: Symbols) =>
  symbols.endings.flatMap((ending, index): Reaction[] => {
    if (ending.when === undefined) return [];
    const at: Address = { table: "endings", index, path: [] };
    const due = compileCondition(symbols, ending.when);
    return [{ kind: "ending", due, body: [setOp(at, ENDING, index + 1)], at }];
  });

/** A save names a rule without an id by its condition, whose fields a formatter may reorder. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
