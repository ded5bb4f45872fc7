import {
  type Address,
  type BeatStatus,
  type Check,
  DEGREES,
  type Effect,
  HERE,
  OPERATIONS,
  PLAYER,
  tagEffect,
  within,
} from "@casewright/schemas";
import { parseMark } from "../format";
import { calcOps, resourceOps, sanityOps, skillOps } from "./compile-amounts";
import { compileRolls } from "./compile-check";
import {
  compileCondition,
  compileGuard,
  compileNeed,
  compileWhen,
  compileWording,
  onTheClock,
  variableSlot,
} from "./compile-condition";
import { all, between, equals, not, setOp, when } from "./logic";
import { type Member, type Op, PLAYERS_PLACE } from "./parts";
import { byActor, isFallen, memberNamed } from "./party";
import { known, type Symbols } from "./program";
import { BEAT_STATUSES, ENDING, HELD, NOWHERE } from "./slots";
import { endingNumber, placeNumber } from "./symbols";

/** Compiles the list that stands under `field` of whatever is at `at`. */
export function compileEffects<Field extends string>(
  symbols: Symbols,
  owner: { [Key in Field]?: Effect[] },
  field: Field,
  at: Address,
): Op[] {
  return (owner[field] ?? []).flatMap((effect, position) =>
    compileEffect(symbols, effect, within(at, field, position)),
  );
}

function compileEffect(symbols: Symbols, effect: Effect, at: Address): Op | Op[] {
  const { slots } = symbols;
  const branches = (owner: { then?: Effect[]; else?: Effect[] }) => ({
    then: compileEffects(symbols, owner, "then", at),
    else: compileEffects(symbols, owner, "else", at),
  });
  const { kind, value } = known(tagEffect(effect), "a form of effect");
  switch (kind) {
    case "mark":
      return markOp(symbols, value, true, at);
    case "unset":
      return markOp(symbols, value.unset, false, at);
    case "set_flag":
      return setOp(at, slots.declare("switch", value.set_flag));
    case "switch":
      return setOp(at, slots.declare("switch", value.switch), Number(value.on ?? true));
    case "event":
      return setOp(
        at,
        slots.declare("self_switch", value.event, value.slot),
        Number(value.on ?? true),
      );
    case "say": {
      const { who, image } = value;
      const wording = compileWording(symbols, value.say);
      return { at, op: "tell", telling: { type: "say", wording, who, image } };
    }
    case "show":
      return { at, op: "tell", telling: { type: "show", asset: value.show } };
    case "note":
      return [];
    case "move": {
      const { who } = value.move;
      const to = value.move.to === HERE ? PLAYERS_PLACE : placeNumber(symbols, value.move.to);
      if (who === PLAYER) return { at, op: "travel", to };
      return { at, op: "move", thing: known(symbols.things.get(who), who), to };
    }
    case "variable":
      return OPERATIONS.flatMap((operation): Op[] => {
        const amount = value.variable[operation];
        if (amount === undefined) return [];
        const slot = variableSlot(symbols, value.variable.id);
        return calcOps(symbols, slot, operation, amount, at);
      });
    case "resource":
      return resourceOps(symbols, value.resource, at);
    case "sanity":
      return sanityOps(
        symbols,
        value.sanity,
        at,
        value.shock && compileEffects(symbols, value, "shock", at),
      );
    case "if":
      return { at, op: "if", test: compileCondition(symbols, value.if), ...branches(value) };
    case "check":
      return { at, ...compileCheck(symbols, value.check, within(at, "check")), ...branches(value) };
    case "choice": {
      const options = value.choice.map((option, position) => ({
        label: option.label,
        ...compileGuard(symbols, option),
        then: compileEffects(symbols, option, "then", within(at, "choice", position)),
      }));
      return { at, op: "choice", prompt: value.prompt, options };
    }
    case "ask": {
      const clue = compileWhen(symbols, value.clue);
      return { at, op: "ask", prompt: value.ask, answers: value.answers, clue, ...branches(value) };
    }
    case "call":
      return { at, op: "call", body: known(symbols.bodies.get(value.call), value.call) };
    case "each":
      return eachOps(symbols, at, compileEffects(symbols, value, "each", at));
    case "revive":
      return symbols.members.flatMap((member) =>
        when(at, all([not(member.stands), isFallen(member)]), [
          setOp(at, member.hp, Math.min(value.revive, member.record.hp)),
        ]),
      );
    case "skill":
      return skillOps(symbols, value.skill, at);
    case "wait":
      return { at, op: "wait", ...onTheClock(symbols, value.wait) };
    case "random": {
      const rows = value.random.map((row, position) => ({
        weight: row.weight ?? 1,
        need: compileNeed(symbols, row.need),
        then: compileEffects(symbols, row, "then", within(at, "random", position)),
      }));
      return { at, op: "random", rows };
    }
    case "end":
      return setOp(at, ENDING, endingNumber(symbols, value.end));
  }
}

export const eachOps = ({ members }: Symbols, at: Address, body: Op[]): Op[] =>
  members.length === 1 ? body : [{ at, op: "each", body }];

export const compileCheck = (symbols: Symbols, check: Check, at: Address) => ({
  op: "check" as const,
  ...compileRolls(symbols, check, at),
  push: check.push && compileEffects(symbols, check, "push", at),
  on: DEGREES.flatMap((degree) =>
    check.on?.[degree]
      ? { degree, body: compileEffects(symbols, check.on, degree, within(at, "on")) }
      : [],
  ),
});

/** Gives a beat a status, unless it already has a final one. */
export function beatOp(symbols: Symbols, id: string, status: BeatStatus, at: Address): Op {
  const slot = known(symbols.slots.find("beat", id), id);
  const then = [setOp(at, slot, BEAT_STATUSES.indexOf(status))];
  if (status === "done") then.push({ at, op: "call", body: known(symbols.bodies.get(id), id) });
  const test = between(slot, 0, BEAT_STATUSES.indexOf("available"));
  return { at, op: "if", test, then, else: [] };
}

function markOp(symbols: Symbols, mark: string, on: boolean, at: Address): Op | Op[] {
  const { slots } = symbols;
  const { id, word } = parseMark(mark);
  const table = symbols.records.get(id)?.table;
  const value = Number(on);
  if (word === undefined)
    return setOp(at, slots.declare(table === "facts" ? "fact" : "switch", id), value);
  const give = ({ record }: Member) => [setOp(at, slots.declare("state", record.id, word), value)];
  if (id === PLAYER) return byActor(symbols, at, give);
  if (table === "investigators") {
    const member = memberNamed(symbols, id);
    return member ? when(at, member.stands, give(member)) : [];
  }
  if (table === "events") return setOp(at, slots.declare("self_switch", id, word), value);
  if (table === "beats") return beatOp(symbols, id, word as BeatStatus, at);
  const thing = known(symbols.things.get(id), mark);
  if (word !== "held" || thing.kind === "npc")
    return setOp(at, slots.declare("state", id, word), value);
  if (on) return { at, op: "move", thing, to: HELD };
  const drop: Op = { at, op: "move", thing, to: NOWHERE };
  return { at, op: "if", test: equals(thing.slot, HELD), then: [drop], else: [] };
}
