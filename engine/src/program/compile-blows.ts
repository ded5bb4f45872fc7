/** One blow between two sides. Who defends how, and what each hit takes, is settled here; the op only rolls. */
import type { Address, Amount, Item, Weapon } from "@casewright/schemas";
import {
  BARE_HANDS,
  buildOf,
  type Dice,
  damageBonus,
  diceOf,
  diceRange,
  negated,
  skillValue,
  sumOfDice,
  withBonus,
} from "../rules";
import { compileAmount, scratchSlot } from "./compile-amounts";
import { bareRoll, memberRoll } from "./compile-check";
import { compileWhen } from "./compile-condition";
import { all, between, equals, firstOf, not, setOp, TRUE, when } from "./logic";
import type { Fighter, Member, Op, Quantity, Rating, Roll, Test } from "./parts";
import { reserveOf } from "./party";
import type { Symbols } from "./program";
import { byBonus, exceeds, ratingOf } from "./ratings";
import { HELD } from "./slots";

/** A foe's attack, or a weapon in a member's hands. */
export interface Arm {
  /** The weapon's id. */
  item?: string;
  name: string;
  usable: Test;
  rating: Rating;
  roll: Roll;
  damage: Amount;
  ranged?: boolean;
  impale?: boolean;
}

export interface Side {
  id: string;
  armor: number;
  arms: Arm[];
  dodge: Roll;
  /** Each close attack, with the test for its being the one to fight back with. */
  defences: [Test, Arm][];
  /** The ops for whichever damage bonus it has. */
  byBonus(at: Address, dice: Dice, ops: (fill: (dice: Dice) => Dice) => Op[]): Op[];
  /** Adds to its HP. */
  suffer(at: Address, amount: Quantity): Op;
}

const DODGE = "闪避";

/** The best close attack is the first of the highest. A higher dodge is used before it. */
function defencesOf(arms: Arm[], dodge: Rating): [Test, Arm][] {
  const close = arms.filter(({ ranged }) => !ranged);
  return close.map((arm, position) => {
    const betters = close
      .slice(position + 1)
      .map((later) => all([later.usable, exceeds(later.rating, arm.rating)]));
    return [all([arm.usable, ...betters.map(not), not(exceeds(dodge, arm.rating))]), arm];
  });
}

export function memberSide(symbols: Symbols, member: Member): Side {
  const arm = (weapon: Weapon, name: string, usable: Test, item?: string): Arm => ({
    ...weapon,
    item,
    name,
    usable,
    rating: ratingOf(symbols, member, weapon.skill),
    roll: memberRoll(symbols, member, [weapon.skill], false),
  });
  const weapons = [...symbols.things.values()].flatMap(({ kind, record, slot }) => {
    const { weapon } = record as Item;
    return kind === "item" && weapon ? arm(weapon, record.name, equals(slot, HELD), record.id) : [];
  });
  const arms = [...weapons, arm(BARE_HANDS, "", TRUE)];
  return {
    id: member.record.id,
    armor: 0,
    arms,
    dodge: memberRoll(symbols, member, [DODGE], false),
    defences: defencesOf(arms, ratingOf(symbols, member, DODGE)),
    byBonus: (at, dice, ops) => byBonus(symbols, member, at, [dice], ops),
    suffer: (at, amount) => ({ at, op: "resource", ...reserveOf(symbols, member, "hp"), amount }),
  };
}

export function foeSide(symbols: Symbols, { record, hp }: Fighter): Side {
  const arms = (record.attacks ?? []).map(
    ({ name, skill: value, damage, ranged, impale, when: condition }): Arm => ({
      name,
      usable: compileWhen(symbols, condition),
      rating: { value },
      roll: bareRoll(record.name, name, value),
      damage,
      ranged,
      impale,
    }),
  );
  const dodge = skillValue(record, DODGE);
  const bonus = damageBonus(buildOf(skillValue(record, "力量"), skillValue(record, "体型")));
  return {
    id: record.id,
    armor: record.armor ?? 0,
    arms,
    dodge: bareRoll(record.name, DODGE, dodge),
    defences: defencesOf(arms, { value: dodge }),
    byBonus: (_at, _dice, ops) => ops((dice) => withBonus(dice, bonus)),
    suffer: (at, amount) => ({ at, op: "calc", slot: hp, operation: "add", amount }),
  };
}

function woundOps(
  symbols: Symbols,
  from: Side,
  arm: Arm,
  victim: Side,
  isExtreme: boolean,
  at: Address,
): Op[] {
  const damage = compileAmount(symbols, arm.damage);
  const impales = isExtreme && arm.impale;
  if ("slot" in damage) {
    const slot = scratchSlot(symbols);
    const take: Op = { at, op: "calc", slot, operation: "sub", amount: damage };
    return [
      setOp(at, slot, victim.armor),
      take,
      ...(impales ? [{ ...take }] : []),
      ...when(at, between(slot, 1, Infinity), [setOp(at, slot, 0)]),
      victim.suffer(at, { slot }),
    ];
  }
  return from.byBonus(at, damage.dice, (fill) => {
    const whole = fill(damage.dice);
    const again = impales ? withBonus(damage.dice, diceOf([])) : diceOf([]);
    const dealt = isExtreme ? sumOfDice(again, diceOf([], diceRange(whole)[1])) : whole;
    const loss = sumOfDice(negated(dealt), diceOf([], victim.armor));
    // Its text stays that of the damage, which is what the log shows.
    return [victim.suffer(at, { dice: { ...loss, text: dealt.text, cap: 0 } })];
  });
}

export function blowOps(
  symbols: Symbols,
  attacker: Side,
  arm: Arm,
  defender: Side,
  at: Address,
): Op[] {
  const hit = woundOps(symbols, attacker, arm, defender, false, at);
  const extreme = woundOps(symbols, attacker, arm, defender, true, at);
  const blow = (defence?: Roll, back?: Arm): Op[] => [
    {
      at,
      op: "blow",
      attack: arm.roll,
      defence,
      hit,
      extreme,
      counter: back && woundOps(symbols, defender, back, attacker, false, at),
      exchange: {
        attacker: attacker.id,
        defender: defender.id,
        weapons: [arm.name, back?.name],
        armor: [attacker.armor, defender.armor],
      },
    },
  ];
  if (arm.ranged) return blow();
  return firstOf(at, [
    ...defender.defences.map(([test, back]): [Test, Op[]] => [test, blow(back.roll, back)]),
    [TRUE, blow(defender.dodge)],
  ]);
}
