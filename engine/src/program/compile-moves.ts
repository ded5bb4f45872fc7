import { type Action, type Address, type Localized, within } from "@casewright/schemas";
import { isLookVerb } from "../format";
import { compileNeed, variableSlot } from "./compile-condition";
import { compileAmount, compileCheck, compileEffects, resourceOps, setOp } from "./compile-effect";
import { all, equals, not, TRUE } from "./logic";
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
  const slot = variableSlot(symbols, clock);
  return [{ at, op: "calc", slot, operation: "add", amount: compileAmount(symbols, minutes) }];
}

export function compileExits(symbols: Symbols, room: Room): Move[] {
  const moves = (room.record.exits ?? []).map((exit, position): Move => {
    const at: Address = { table: "locations", index: room.index, path: ["exits", position] };
    const { to, via } = exit;
    return {
      kind: "exit",
      command: { do: "go", to, via },
      label: via,
      scope: equals(LOCATION, room.place),
      fresh: TRUE,
      need: compileNeed(symbols, exit.need),
      refusal: exit.refusal,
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
    need: compileNeed(symbols, action.need),
    refusal: action.refusal,
    hold: false,
    skills: [skill ?? []].flat(),
    roll: check?.roll,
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
