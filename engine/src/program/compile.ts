import type { Address, BeatStatus, Condition, Item, Scenario } from "@casewright/schemas";
import { isObject } from "../draft";
import { doneCondition } from "../format";
import { compileCondition, compileWhen, compileWording } from "./compile-condition";
import { beatOp, compileEffects, setOp } from "./compile-effect";
import { compileEvents, oncePerCommit } from "./compile-events";
import { compileActions, compileExits, tellOp } from "./compile-moves";
import { all, equals } from "./logic";
import type { Reaction } from "./parts";
import { known, type Program, type Symbols } from "./program";
import { BEAT_STATUSES, ENDING } from "./slots";
import { declareSymbols } from "./symbols";

/** The scenario must be free of errors. The investigator is the first unless one is named. */
export function compile(scenario: Scenario, investigatorId?: string): Program {
  const investigator = known(
    scenario.investigators?.find(({ id }) => id === (investigatorId ?? id)),
    investigatorId ?? "an investigator",
  );
  const symbols = declareSymbols(scenario, [investigator]);
  const program: Program = {
    ...symbols,
    scenes: new Map(),
    everywhere: [],
    moves: [],
    reactions: [],
  };

  for (const room of program.rooms.values()) {
    room.description = compileWording(program, room.record.description);
    room.moves = [...compileExits(program, room), ...compileActions(program, room)];
    program.moves.push(...room.moves);
  }
  for (const thing of program.things.values()) {
    if (thing.kind === "item") thing.when = compileWhen(program, (thing.record as Item).when);
    thing.description = compileWording(program, thing.record.description);
    thing.moves = compileActions(program, thing);
    program.moves.push(...thing.moves);
  }
  compileBodies(program);
  program.reactions = [
    ...compileRules(program),
    ...compileBeats(program),
    ...compileEvents(program),
    ...compileEndings(program),
  ];
  for (const { pages } of program.scenes.values()) {
    for (const { move } of pages) if (move) program.moves.push(move);
  }
  program.slots.seal();
  return program;
}

/** Fills the lists in place, since calls compiled earlier already point at them. */
function compileBodies(symbols: Symbols): void {
  const { scenario, bodies } = symbols;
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

function compileRules(symbols: Symbols): Reaction[] {
  const namesakes = new Map<string, number>();
  return (symbols.scenario.rules ?? []).map((rule, index) => {
    // A rule with no id is known by its condition, so that saves outlive reordering.
    const name = rule.id ?? JSON.stringify(rule.when, inKeyOrder);
    const earlier = namesakes.get(name) ?? 0;
    namesakes.set(name, earlier + 1);
    const key = rule.id ?? `${name}#${earlier + 1}`;

    const at: Address = { table: "rules", index, path: [] };
    const fired = symbols.slots.declare("fired", key);
    const when = compileWhen(symbols, rule.when);
    const body = [
      tellOp(at, { type: "rule", rule: key }),
      setOp(at, fired),
      ...compileEffects(symbols, rule, "then", at),
    ];
    if (rule.repeat)
      return oncePerCommit(symbols, `rule ${key}`, { kind: "rule", due: when, body, at });
    return { kind: "rule", due: all([equals(fired, 0), when]), body, at };
  });
}

function compileBeats(symbols: Symbols): Reaction[] {
  return (symbols.scenario.beats ?? []).flatMap((beat, index) => {
    const at: Address = { table: "beats", index, path: [] };
    const slot = known(symbols.slots.find("beat", beat.id), beat.id);
    const step = (from: BeatStatus, when: Condition | undefined, to: BeatStatus): Reaction[] => {
      if (when === undefined) return [];
      const due = all([equals(slot, BEAT_STATUSES.indexOf(from)), compileCondition(symbols, when)]);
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

const compileEndings = (symbols: Symbols) =>
  symbols.endings.flatMap(({ when }, index): Reaction[] => {
    if (when === undefined) return [];
    const at: Address = { table: "endings", index, path: [] };
    const due = compileCondition(symbols, when);
    return [{ kind: "ending", due, body: [setOp(at, ENDING, index + 1)], at }];
  });

/** A save names a rule without an id by its condition, whose fields a formatter may reorder. */
function inKeyOrder(_key: string, value: unknown): unknown {
  if (!isObject(value)) return value;
  return Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)));
}
