import {
  type Address,
  type Amount,
  type BeatStatus,
  type Check,
  type Effect,
  HERE,
  MAX_SAN,
  OPERATIONS,
  PLAYER,
  type ResourceChange,
  tagEffect,
  within,
} from "@casewright/schemas";
import { parseMark } from "../format";
import { bestSkill, parseDice, parseSanity, skillKey, skillValue } from "../rules";
import {
  CHECK_RANGE,
  compileCondition,
  compileNeed,
  compileWhen,
  compileWording,
  variableSlot,
} from "./compile-condition";
import { between, equals, TRUE } from "./logic";
import { type Op, PLAYERS_PLACE, type Quantity } from "./parts";
import { byActor, reserveOf } from "./party";
import { known, type Symbols } from "./program";
import { BEAT_STATUSES, ENDING, HELD, NOWHERE } from "./slots";
import { endingNumber, placeNumber } from "./symbols";

export const setOp = (at: Address, slot: number, value = 1): Op => ({ at, op: "set", slot, value });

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
        return [{ at, op: "calc", slot, operation, amount: compileAmount(symbols, amount) }];
      });
    case "resource":
      return resourceOps(symbols, value.resource, at);
    case "sanity": {
      const shock = compileEffects(symbols, value, "shock", at);
      const losses = known(parseSanity(value.sanity), value.sanity);
      return byActor(symbols, at, (member) => [
        { at, op: "sanity", ...losses, ...reserveOf(symbols, member, "san"), shock },
      ]);
    }
    case "if":
      return { at, op: "if", test: compileCondition(symbols, value.if), ...branches(value) };
    case "check":
      return { at, ...compileCheck(symbols, value.check, within(at, "check")), ...branches(value) };
    case "choice": {
      const options = value.choice.map((option, position) => ({
        label: option.label,
        need: compileNeed(symbols, option.need),
        refusal: option.refusal,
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
    case "revive":
    case "skill":
    case "wait":
    case "random":
      return known<Op>(undefined, kind);
    case "end":
      return setOp(at, ENDING, endingNumber(symbols, value.end));
  }
}

export function compileAmount(symbols: Symbols, amount: Amount): Quantity {
  if (typeof amount === "object") return { slot: variableSlot(symbols, amount.variable) };
  if (typeof amount === "string") return { dice: known(parseDice(amount), amount) };
  return { dice: { sign: 1, count: 0, sides: 0, constant: amount } };
}

/** An amount that begins with a minus is a loss, however well the dice fall. */
function resourceAmount(symbols: Symbols, amount: Amount): Quantity {
  const quantity = compileAmount(symbols, amount);
  const isLoss = "dice" in quantity && quantity.dice.sign < 0;
  return isLoss ? { dice: { ...quantity.dice, cap: 0 } } : quantity;
}

export const resourceOps = (symbols: Symbols, change: ResourceChange, at: Address) =>
  (["hp", "san"] as const).flatMap((id) => {
    if (change[id] === undefined) return [];
    const amount = resourceAmount(symbols, change[id]);
    return byActor(symbols, at, (member) => {
      const mythos = id === "san" ? skillValue(member.record, "克苏鲁神话") : 0;
      const ceiling = mythos > 0 ? MAX_SAN - mythos : undefined;
      return [{ at, op: "resource", ...reserveOf(symbols, member, id), amount, ceiling }];
    });
  });

export function compileCheck(symbols: Symbols, check: Check, at: Address) {
  const { name, value } = bestSkill(symbols.investigator, check.skill);
  for (const skill of [check.skill].flat()) symbols.skills.add(skillKey(skill));
  const bonus =
    typeof check.bonus === "number"
      ? [{ test: TRUE, add: check.bonus }]
      : (check.bonus ?? []).map(({ when, add }) => ({
          test: compileCondition(symbols, when),
          add,
        }));
  const roll = {
    who: symbols.investigator.name,
    skill: name,
    skillValue: value,
    difficulty: check.difficulty ?? "regular",
    dc: check.dc,
    bonus,
    secret: check.secret ?? false,
    slot: symbols.slots.declare("check", skillKey(name), "", CHECK_RANGE),
    target: ownerName(symbols, at),
  };
  return {
    op: "check",
    roll,
    push: check.push && compileEffects(symbols, check, "push", at),
  } as const;
}

/** The name of the record tried. Rules and procedures have none that a player knows. */
function ownerName({ scenario, records, things }: Symbols, { table, index }: Address): string {
  if (table === "locations") return scenario.locations?.[index]?.title ?? "";
  if (table === "items" || table === "npcs") return scenario[table]?.[index]?.name ?? "";
  const page = table === "pages" ? scenario.pages?.[index] : undefined;
  if (!page || (page.trigger ?? "action") !== "action") return "";
  // A person's event goes by the person's name; its own is the author's.
  const event = scenario.events?.[known(records.get(page.event), page.event).index];
  return things.get(event?.npc ?? "")?.record.name ?? event?.name ?? "";
}

/** Gives a beat a status, unless it already has a final one. */
export function beatOp(symbols: Symbols, id: string, status: BeatStatus, at: Address): Op {
  const slot = known(symbols.slots.find("beat", id), id);
  const then = [setOp(at, slot, BEAT_STATUSES.indexOf(status))];
  if (status === "done") then.push({ at, op: "call", body: known(symbols.bodies.get(id), id) });
  const test = between(slot, 0, BEAT_STATUSES.indexOf("available"));
  return { at, op: "if", test, then, else: [] };
}

function markOp(symbols: Symbols, mark: string, on: boolean, at: Address): Op {
  const { slots } = symbols;
  const { id, word } = parseMark(mark);
  const table = symbols.records.get(id)?.table;
  const value = Number(on);
  if (word === undefined)
    return setOp(at, slots.declare(table === "facts" ? "fact" : "switch", id), value);
  if (table === "events") return setOp(at, slots.declare("self_switch", id, word), value);
  if (table === "beats") return beatOp(symbols, id, word as BeatStatus, at);
  const thing = known(symbols.things.get(id), mark);
  if (word !== "held" || thing.kind === "npc")
    return setOp(at, slots.declare("state", id, word), value);
  if (on) return { at, op: "move", thing, to: HELD };
  const drop: Op = { at, op: "move", thing, to: NOWHERE };
  return { at, op: "if", test: equals(thing.slot, HELD), then: [drop], else: [] };
}
