import { type Action, type Address, type Localized, within } from "@casewright/schemas";
import { addTo } from "../collections";
import { isLookVerb } from "../format";
import { calcOps, resourceOps } from "./compile-amounts";
import { compileCondition, compileGuard, variableSlot } from "./compile-condition";
import { compileCheck, compileEffects } from "./compile-effect";
import { all, constant, equals, not, setOp, TRUE } from "./logic";
import {
  isThing,
  type Move,
  type Op,
  type Room,
  type Telling,
  type Test,
  type Thing,
} from "./parts";
import { known, type Symbols } from "./program";
import { HELD, LOCATION } from "./slots";
import { placeNumber } from "./symbols";

const TAKE_VERB: Localized = { zh: "拿起", en: "take" };

export const tellOp = (at: Address, telling: Telling): Op => ({ at, op: "tell", telling });

export function timingOps(symbols: Symbols, time: number | undefined, at: Address): Op[] {
  const { clock } = symbols.scenario;
  const minutes = time ?? symbols.scenario.time ?? 0;
  if (clock === undefined || minutes === 0) return [];
  return calcOps(symbols, variableSlot(symbols, clock), "add", minutes, at);
}

type Way = Omit<Move, "scope">;

/** By region: the way to each location that can be travelled to. All who set out share it. */
export function compileRegions(symbols: Symbols): Map<string, Way[]> {
  const ways = new Map<string, Way[]>();
  for (const { record, index, place } of symbols.rooms.values()) {
    const { id: to, region: id, travel, closed } = record;
    if (travel === undefined || id === undefined) continue;
    const region = known(symbols.scenario.regions?.[known(symbols.records.get(id), id).index], id);
    const at: Address = { table: "locations", index, path: ["travel"] };
    const via = region.name;
    addTo(ways, id, {
      kind: "exit",
      command: { do: "go", to, via },
      label: via,
      fresh: TRUE,
      need: typeof travel === "boolean" ? constant(travel) : compileCondition(symbols, travel),
      refusal: closed,
      hold: false,
      skills: [],
      timing: timingOps(symbols, region.time, at),
      body: [{ at, op: "travel", to: place, via }],
      at,
    });
  }
  return ways;
}

export function compileExits(symbols: Symbols, room: Room, regions: Map<string, Way[]>): Move[] {
  const scope = equals(LOCATION, room.place);
  const moves = (room.record.exits ?? []).map((exit, position): Move => {
    const at: Address = { table: "locations", index: room.index, path: ["exits", position] };
    const { to, via } = exit;
    return {
      kind: "exit",
      command: { do: "go", to, via },
      label: via,
      scope,
      fresh: TRUE,
      ...compileGuard(symbols, exit),
      hold: false,
      skills: [],
      timing: timingOps(symbols, exit.time, at),
      body: [
        { at, op: "travel", to: placeNumber(symbols, to), via },
        ...compileEffects(symbols, exit, "then", at),
      ],
      at,
    };
  });
  const { region = "", travel } = room.record;
  for (const way of (travel !== undefined && regions.get(region)) || [])
    if (way.at.index !== room.index) moves.push({ ...way, scope });
  return withPrecedence(moves);
}

export function compileActions(symbols: Symbols, owner: Room | Thing): Move[] {
  const table = !isThing(owner) ? "locations" : owner.kind === "item" ? "items" : "npcs";
  const address = (...path: (string | number)[]): Address => ({ table, index: owner.index, path });
  const actions = owner.record.actions ?? [];
  const moves = actions.map((action, position) =>
    compileAction(symbols, owner, action, address("actions", position)),
  );
  const takeable = table === "items" && "takeable" in owner.record && owner.record.takeable;
  if (takeable && !actions.some(({ take }) => take)) {
    const take = { id: "take", verb: TAKE_VERB[symbols.language], take: true };
    moves.push(compileAction(symbols, owner, take, address("takeable")));
  }
  return withPrecedence(moves);
}

/** Of several moves that answer to one command, the first that is allowed is the one meant. */
function withPrecedence(moves: Move[]): Move[] {
  const passedOver = new Map<string, Test>();
  return moves.map((move) => {
    const command = JSON.stringify(move.command);
    const reached = passedOver.get(command) ?? TRUE;
    passedOver.set(command, all([reached, not(all([move.fresh, move.need]))]));
    return { ...move, fresh: all([move.fresh, reached]) };
  });
}

function compileAction(symbols: Symbols, owner: Room | Thing, action: Action, at: Address): Move {
  const { skill, verb } = action;
  const target = owner.record.id;
  const id = action.id ?? verb;
  const fresh: Test[] = [];
  const body = [tellOp(at, { type: "act", target, action: id, verb })];

  if (action.once ?? skill !== undefined) {
    const tried = symbols.slots.declare("tried", target, id);
    fresh.push(equals(tried, 0));
    body.push(setOp(at, tried));
  }
  if (action.take && isThing(owner)) fresh.push(not(equals(owner.slot, HELD)));

  const then = outcomeOps(symbols, owner, action, at);
  const check = skill === undefined ? undefined : compileCheck(symbols, { ...action, skill }, at);
  const attempt = check
    ? [{ at, ...check, then, else: compileEffects(symbols, action, "else", at) }]
    : then;
  return {
    kind: "action",
    command: { do: "act", target, action: id },
    label: verb,
    scope: isThing(owner) ? { op: "reach", thing: owner } : equals(LOCATION, owner.place),
    fresh: all(fresh),
    ...compileGuard(symbols, action),
    hold: false,
    skills: [skill ?? []].flat(),
    check: check && { rolls: check.rolls, by: check.by },
    timing: timingOps(symbols, action.time, at),
    body: [...body, ...attempt],
    at,
  };
}

function outcomeOps(symbols: Symbols, owner: Room | Thing, action: Action, at: Address): Op[] {
  const ops: Op[] = [];
  if (isThing(owner) && isLookVerb(action.verb)) {
    ops.push(tellOp(at, { type: "say", wording: owner.description, image: owner.record.image }));
  }
  if (action.text) {
    ops.push(
      tellOp(within(at, "text"), { type: "say", wording: [{ test: TRUE, text: action.text }] }),
    );
  }
  if (action.take && isThing(owner)) ops.push({ at, op: "move", thing: owner, to: HELD });

  const facts = (action.reveals ?? []).map((id) => known(symbols.slots.find("fact", id), id));
  const cost = resourceOps(symbols, action.resource ?? {}, within(at, "resource"));
  const learn = facts.map((slot) => setOp(within(at, "reveals"), slot));
  if (facts.length === 0 || cost.length === 0) ops.push(...learn, ...cost);
  else {
    const test = not(all(facts.map((slot) => equals(slot, 1))));
    ops.push({ at, op: "if", test, then: [...learn, ...cost], else: [] });
  }
  return ops.concat(compileEffects(symbols, action, "then", at));
}
