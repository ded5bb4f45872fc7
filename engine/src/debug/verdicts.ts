/** Why each exit, action, page, rule, beat and ending stands as it does. */

import { type Address, type Condition, type Item, within } from "@casewright/schemas";
import { doneCondition } from "../format";
import {
  currentRoom,
  type Game,
  holds,
  inReach,
  movesInScope,
  presentEvents,
  thingsInReach,
} from "../play";
import { BEAT_STATUSES, HELD, type Move, type Room, type Scene, type Thing } from "../program";
import { type Explanation, explain } from "./explain";

export type Standing =
  | "allowed"
  | "blocked"
  | "hidden"
  | "spent"
  | "on_hold"
  | "out_of_reach"
  | "in_reach"
  | "active"
  | "active_elsewhere"
  | "outranked"
  | "inactive"
  | "fired"
  | "due"
  | "waiting"
  | (typeof BEAT_STATUSES)[number];

/** The standings of what will not happen again. */
export const OVER: Standing[] = ["spent", "fired", "done", "failed"];

export interface Verdict {
  kind: "exit" | "action" | "item" | "page" | "rule" | "beat" | "ending";
  at: Address;
  standing: Standing;
  /** An exit's `via`, or a verb. */
  label?: string;
  conditions: { at: Address; explanation: Explanation }[];
}

function explained(game: Game, at: Address, fields: Record<string, Condition | undefined>) {
  return Object.entries(fields).flatMap(([field, condition]) =>
    condition === undefined ? [] : { at: within(at, field), explanation: explain(game, condition) },
  );
}

/** One for each of its moves, in their order. */
export function moveVerdicts(game: Game, owner: Room | Thing): Verdict[] {
  const { state } = game;
  const inScope = new Set(movesInScope(state));
  const standing = (move: Move): Standing => {
    if (!holds(state, move.fresh)) return "spent";
    if (!holds(state, move.need)) return move.refusal ? "blocked" : "hidden";
    if (!holds(state, move.scope)) return "out_of_reach";
    return inScope.has(move) || game.ending ? "allowed" : "on_hold";
  };
  return owner.moves.map((move) => {
    const [list, position] = move.at.path;
    const written = list === "exits" ? (owner as Room).record.exits : owner.record.actions;
    const need = written?.[Number(position)]?.need ?? [];
    const travel = list === "travel" && game.program.scenario.locations?.[move.at.index]?.travel;
    return {
      kind: move.kind === "exit" ? "exit" : "action",
      at: move.at,
      standing: standing(move),
      label: move.label,
      conditions:
        travel && travel !== true
          ? explained(game, { ...move.at, path: [] }, { travel })
          : explained(game, move.at, { need: need.length > 1 ? { all: need } : need[0] }),
    };
  });
}

function itemVerdict(game: Game, thing: Thing): Verdict {
  const at: Address = { table: "items", index: thing.index, path: [] };
  const container = game.program.places[game.state.get(thing.slot)];
  const closed = container && "open" in container && container.kind === "item";
  return {
    kind: "item",
    at,
    standing: inReach(game.state, thing) ? "in_reach" : "out_of_reach",
    conditions: explained(game, at, {
      when: (thing.record as Item).when,
      at: closed ? `${container.record.id}:open` : undefined,
    }),
  };
}

function pageVerdicts(game: Game, { pages }: Scene): Verdict[] {
  const { state } = game;
  return pages.map(({ record, index, active, present, begun }) => {
    const at: Address = { table: "pages", index, path: [] };
    const conditions = explained(game, at, { when: record.when });
    const standing = (): Standing => {
      if (holds(state, active)) return holds(state, present) ? "active" : "active_elsewhere";
      if (record.once && state.get(begun) === 1) return "spent";
      return conditions[0]?.explanation.holds === false ? "inactive" : "outranked";
    };
    return { kind: "page", at, standing: standing(), conditions };
  });
}

/** The verdicts on one record and on what it owns; none for a record that has no conditions. */
export function verdictsOn(
  game: Game,
  { table, index }: Pick<Address, "table" | "index">,
): Verdict[] {
  const { program, state } = game;
  const { scenario } = program;
  const at: Address = { table, index, path: [] };
  const id = table === "head" ? undefined : scenario[table]?.[index]?.id;
  switch (table) {
    case "locations":
    case "items":
    case "npcs": {
      const thing = program.things.get(id ?? "");
      const owner = thing ?? program.rooms.get(id ?? "");
      if (!owner) return [];
      return [
        ...(thing?.kind === "item" ? [itemVerdict(game, thing)] : []),
        ...moveVerdicts(game, owner),
        ...owner.events.flatMap((scene) => pageVerdicts(game, scene)),
      ];
    }
    case "events":
    case "pages": {
      const scene = program.scenes.get(
        (table === "pages" ? scenario.pages?.[index]?.event : id) ?? "",
      );
      return scene ? pageVerdicts(game, scene) : [];
    }
    case "rules": {
      const rule = scenario.rules?.[index];
      // Rules come first among the reactions, one each.
      const reaction = program.reactions[index];
      if (!rule || !reaction) return [];
      const conditions = explained(game, at, { when: rule.when });
      const fired = reaction.body.find(
        (op) => op.op === "set" && program.slots.at(op.slot).kind === "fired",
      );
      const spent = !rule.repeat && fired?.op === "set" && state.get(fired.slot) === 1;
      const standing = spent ? "fired" : conditions[0]?.explanation.holds ? "due" : "waiting";
      return [{ kind: "rule", at, standing, conditions }];
    }
    case "beats": {
      const beat = scenario.beats?.[index];
      const standing = BEAT_STATUSES[state.get(program.slots.find("beat", id) ?? -1)];
      if (!beat || !standing) return [];
      const { ready, fail } = beat;
      const done = doneCondition(beat, (mark) => program.records.get(mark)?.table);
      const fields = standing === "locked" ? { ready } : { done, fail };
      return [{ kind: "beat", at, standing, conditions: explained(game, at, fields) }];
    }
    case "endings": {
      const conditions = explained(game, at, { when: scenario.endings?.[index]?.when });
      const due = conditions[0]?.explanation.holds ? "due" : "waiting";
      return [{ kind: "ending", at, standing: game.ending?.id === id ? "done" : due, conditions }];
    }
    default:
      return [];
  }
}

const GOES_AHEAD: Standing[] = ["allowed", "in_reach", "active"];

/** What is around the player and cannot be done or seen now. */
export function obstaclesHere(game: Game): Verdict[] {
  const { state, program } = game;
  const room = currentRoom(state);
  const reached = thingsInReach(state);
  const unreached = [room.place, HELD, ...reached.map(({ place }) => place)]
    .flatMap((place) => state.thingsAt(place))
    .filter((thing) => !inReach(state, thing));
  const scenes = new Set([
    ...presentEvents(state).map(({ scene }) => scene),
    ...[room, ...reached].flatMap(({ events }) => events),
    ...program.everywhere,
  ]);
  return [
    ...[room, ...reached].flatMap((owner) => moveVerdicts(game, owner)),
    ...unreached.map((thing) => itemVerdict(game, thing)),
    ...[...scenes].flatMap((scene) => pageVerdicts(game, scene)),
  ].filter(({ standing }) => !GOES_AHEAD.includes(standing));
}
