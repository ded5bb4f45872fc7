import { fieldsOf, findRecord, listOf, rowsOf } from "@casewright/engine/draft";
import { bestSkill, clampBonus, isOk, outcomeChances, skillValue } from "@casewright/engine/rules";
import {
  type Check,
  CheckSchema,
  Head,
  Investigator,
  type Outcome,
  type Scenario,
} from "@casewright/schemas";

export interface Chance {
  /** The first of those who roll. */
  name: string;
  /** How many roll as one. */
  count: number;
  skill: { name: string; value: number };
  /** They differ when bonus dice depend on conditions. */
  least: number;
  most: number;
  /** With a second roll after a failure, if pushing is allowed and the bonus is certain. */
  pushed?: number;
  belowDc: boolean;
}

const Roll = CheckSchema.pick({ skill: true, dc: true, difficulty: true, by: true, against: true });
const Sheet = Investigator.pick({ name: true, skills: true });

function bonusRange(bonus: Check["bonus"]): [least: number, most: number] {
  if (typeof bonus === "number") return [bonus, bonus];
  const adds = listOf(bonus).map((term) => Number(fieldsOf(term).add) || 0);
  const sum = (pick: typeof Math.min) => adds.reduce((total, add) => total + pick(add, 0), 0);
  return [sum(Math.min), sum(Math.max)];
}

const RANKS: Outcome[] = ["fumble", "failure", "success", "hard", "extreme", "critical"];

/** One way in which a roll can come out. */
interface Fall {
  rank: number;
  value: number;
  chance: number;
}

const fallsOf = (value: number, { difficulty = "regular", dc }: Partial<Check> = {}, dice = 0) =>
  outcomeChances({ skillValue: value, difficulty, dc, bonus: clampBonus(dice) }).map(
    ({ outcome, chance }): Fall => ({ rank: RANKS.indexOf(outcome), value, chance }),
  );

/** The falls that count when one more member rolls: the better or the worse, the first of equals. */
function together(earlier: Fall[], next: Fall[], sign: number): Fall[] {
  const counted = new Map<string, Fall>();
  for (const first of earlier) {
    for (const second of next) {
      const { rank, value } = sign * (second.rank - first.rank) > 0 ? second : first;
      const chance = (counted.get(`${rank} ${value}`)?.chance ?? 0) + first.chance * second.chance;
      counted.set(`${rank} ${value}`, { rank, value, chance });
    }
  }
  return [...counted.values()];
}

const total = (falls: Fall[], weight: (fall: Fall) => number) =>
  falls.reduce((sum, fall) => sum + fall.chance * weight(fall), 0);

function passing(falls: Fall[], opposing: number | undefined): number {
  const theirs = opposing === undefined ? undefined : fallsOf(opposing);
  return total(falls, ({ rank, value }) => {
    if (!isOk(RANKS[rank] as Outcome)) return 0;
    const beats = (other: Fall) =>
      rank > other.rank || (rank === other.rank && value >= other.value);
    return theirs ? total(theirs, (other) => Number(beats(other))) : 1;
  });
}

function opposingValue(scenario: Scenario, { against }: Partial<Check>) {
  const person = Sheet.safeParse(findRecord(scenario, against?.who ?? "")?.record).data;
  return person && against?.skill ? skillValue(person, against.skill) : against?.value;
}

/** For each investigator, or for the smallest and the largest party. Nothing for what is of the wrong shape. */
export function checkChances(check: unknown, scenario: Scenario): Chance[] {
  const roll = Roll.safeParse(check).data;
  if (!roll) return [];
  const { bonus, push } = check as Check;
  const members = rowsOf(scenario, "investigators").flatMap((investigator) => {
    const sheet = Sheet.safeParse(investigator).data;
    return sheet ? { name: sheet.name, skill: bestSkill(sheet, roll.skill) } : [];
  });
  const party = Head.shape.party.safeParse(scenario.party).data;
  const sizes = party && roll.by && roll.by !== "actor" ? [party.min, party.max] : [];
  const groups = sizes.length
    ? [...new Set(sizes.map((size) => Math.min(size, members.length)))].map((size) =>
        members.slice(0, size),
      )
    : members.map((member) => [member]);
  const opposing = opposingValue(scenario, roll);

  return groups.flatMap((group) => {
    const [first] = group;
    if (!first) return [];
    const values = group.map(({ skill }) => skill.value);
    const falls = (dice: number) =>
      (roll.by === "lowest" ? [Math.min(...values)] : values)
        .map((value) => fallsOf(value, roll, dice))
        .reduce((earlier, next) => together(earlier, next, roll.by === "all" ? -1 : 1));
    const [fewest, greatest] = bonusRange(bonus).map(falls) as [Fall[], Fall[]];
    const [least, most] = [passing(fewest, opposing), passing(greatest, opposing)];
    const retried = total(fewest, ({ rank, value }) =>
      RANKS[rank] === "failure"
        ? passing(fallsOf(value, roll, bonusRange(bonus)[0]), undefined)
        : 0,
    );
    const pushed = push && least === most ? least + retried : undefined;
    const belowDc = Math.max(...values) < (roll.dc ?? 0);
    return { ...first, count: group.length, least, most, pushed, belowDc };
  });
}

export const percent = (chance: number) => `${Math.round(chance * 100)}%`;
