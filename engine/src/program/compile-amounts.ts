/** The effects that change a number by an amount. */
import {
  type Address,
  type Amount,
  MAX_SAN,
  type Operation,
  RESOURCES,
  type ResourceChange,
  VARIABLE_BOUND,
} from "@casewright/schemas";
import { diceOf, followersOf, parseDice, parseSanity, skillKey, usesBonus } from "../rules";
import { fighterNamed, variableSlot } from "./compile-condition";
import { FALSE, firstOf, when } from "./logic";
import type { Member, Op, Quantity } from "./parts";
import { byActor, reserveOf } from "./party";
import { known, type Symbols } from "./program";
import { byBonus, MYTHOS, ratingOf } from "./ratings";

export function compileAmount(symbols: Symbols, amount: Amount): Quantity {
  if (typeof amount === "object") return { slot: variableSlot(symbols, amount.variable) };
  return {
    dice: typeof amount === "string" ? known(parseDice(amount), amount) : diceOf([], amount),
  };
}

/** Room for the working of a sum that takes several ops. */
export const scratchSlot = ({ slots }: Symbols) =>
  slots.declare("transient", "scratch", "", { min: -VARIABLE_BOUND, max: VARIABLE_BOUND });

type Use = (amount: Quantity) => Op[];

/** In a `resource`, an amount that begins with a minus is a loss, however well the dice fall. */
function asResource(amount: Amount, use: Use): Use {
  const isLoss = typeof amount === "string" && parseDice(amount)?.text.startsWith("-");
  return (given) => use(isLoss && "dice" in given ? { dice: { ...given.dice, cap: 0 } } : given);
}

/** Gives `use` the amount, with that member's damage bonus for its `db`. */
function measuredFor(symbols: Symbols, member: Member, amount: Amount, at: Address, use: Use) {
  const quantity = compileAmount(symbols, amount);
  if ("slot" in quantity) return use(quantity);
  return byBonus(symbols, member, at, [quantity.dice], (fill) =>
    use({ dice: fill(quantity.dice) }),
  );
}

/** For what is not the actor's own, and so changes even if the actor is out. */
function measured(symbols: Symbols, amount: Amount, at: Address, use: Use): Op[] {
  const quantity = compileAmount(symbols, amount);
  if ("slot" in quantity || !usesBonus(quantity.dice)) return use(quantity);
  return firstOf(
    at,
    symbols.members.map((member) => [member.acting, measuredFor(symbols, member, amount, at, use)]),
  );
}

export const calcOps = (
  symbols: Symbols,
  slot: number,
  operation: Operation,
  amount: Amount,
  at: Address,
) => measured(symbols, amount, at, (given) => [{ at, op: "calc", slot, operation, amount: given }]);

export function resourceOps(symbols: Symbols, change: ResourceChange, at: Address): Op[] {
  if (change.who !== undefined) {
    const { hp: slot } = fighterNamed(symbols, change.who);
    const add: Use = (amount) => [{ at, op: "calc", slot, operation: "add", amount }];
    return change.hp === undefined
      ? []
      : measured(symbols, change.hp, at, asResource(change.hp, add));
  }
  return RESOURCES.flatMap((id) => {
    const written = change[id];
    if (written === undefined) return [];
    return byActor(symbols, at, (member) => {
      const reserve =
        id === "mp"
          ? { slot: member.mp, fatal: FALSE, spill: reserveOf(symbols, member, "hp") }
          : { ...reserveOf(symbols, member, id), ...(id === "san" && sanCeiling(symbols, member)) };
      const add: Use = (amount) => [{ at, op: "resource", ...reserve, amount }];
      return measuredFor(symbols, member, written, at, asResource(written, add));
    });
  });
}

function sanCeiling(symbols: Symbols, member: Member) {
  const { value, changing } = ratingOf(symbols, member, MYTHOS);
  if (changing !== undefined) return { ceiling: MAX_SAN, less: changing };
  return value > 0 && { ceiling: MAX_SAN - value };
}

/** With no `shock` of its own, it runs the head's. */
export function sanityOps(symbols: Symbols, written: string, at: Address, own?: Op[]): Op[] {
  const { pass, fail } = known(parseSanity(written), written);
  const general: Op[] = symbols.scenario.shock?.length
    ? [{ at, op: "call", body: symbols.shock }]
    : [];
  return byActor(symbols, at, (member) => {
    const shock = when(at, member.stands, own ?? general);
    return byBonus(symbols, member, at, [pass, fail], (fill) => [
      {
        at,
        op: "sanity",
        pass: fill(pass),
        fail: fill(fail),
        ...reserveOf(symbols, member, "san"),
        shock,
      },
    ]);
  });
}

export function skillOps(
  symbols: Symbols,
  { id, add }: { id: string; add: Amount },
  at: Address,
): Op[] {
  const key = skillKey(id);
  symbols.skills.add(key);
  return byActor(symbols, at, (member) => {
    const slotOf = (skill: string) => known(ratingOf(symbols, member, skill).changing, skill);
    const slot = slotOf(key);
    const san = key === MYTHOS ? reserveOf(symbols, member, "san") : undefined;
    const followers = followersOf(member.record, key).flatMap(
      ({ key: follower, divisor }): Op[] => {
        const scratch = scratchSlot(symbols);
        return [
          { at, op: "calc", slot: scratch, operation: "set", amount: { slot } },
          ...calcOps(symbols, scratch, "div", divisor, at),
          { at, op: "calc", slot: slotOf(follower), operation: "set", amount: { slot: scratch } },
        ];
      },
    );
    const change: Use = (amount) => [{ at, op: "skill", slot, amount, san }];
    return [...measuredFor(symbols, member, add, at, change), ...followers];
  });
}
