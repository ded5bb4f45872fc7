import type { Address, Check, Npc, Opponent } from "@casewright/schemas";
import { skillKey, skillValue } from "../rules";
import { CHECK_RANGE, compileCondition } from "./compile-condition";
import { TRUE } from "./logic";
import type { Member, Roll } from "./parts";
import { asMember } from "./party";
import { known, type Symbols } from "./program";
import { ratingOf } from "./ratings";

/** A regular check that `check` conditions do not see. */
export const bareRoll = (who: string, skill: string, value: number): Roll => ({
  who,
  skill,
  skillValue: value,
  difficulty: "regular",
  bonus: [],
  secret: false,
  target: "",
});

/** A member's regular check of the best of some skills. With `seen`, `check` conditions see it. */
export function memberRoll(symbols: Symbols, member: Member, names: string[], seen: boolean): Roll {
  const skills = names.map((skill) => ({ skill, ...ratingOf(symbols, member, skill) }));
  const best = skills.reduce((first, next) => (next.value > first.value ? next : first));
  const slotOf = (skill: string) =>
    seen ? symbols.slots.declare("check", skillKey(skill), "", CHECK_RANGE) : undefined;
  return {
    ...bareRoll(member.record.name, best.skill, best.value),
    member: member.index,
    slot: slotOf(best.skill),
    ...(skills.some(({ changing }) => changing !== undefined) && {
      varies: skills.map((each) => ({ ...each, slot: slotOf(each.skill) })),
    }),
  };
}

/** The dice of a check: what each member would roll, and any opponent. */
export function compileRolls(symbols: Symbols, check: Check, at: Address) {
  const names = [check.skill].flat();
  for (const skill of names) symbols.skills.add(skillKey(skill));
  const { difficulty = "regular", dc, bonus = [], secret = false, by = "actor", against } = check;
  const target = ownerName(symbols, at);
  const rolls = symbols.members.map((member): Roll => {
    const own = asMember(symbols, member);
    const dice =
      typeof bonus === "number"
        ? [{ test: TRUE, add: bonus }]
        : bonus.map(({ when, add }) => ({ test: compileCondition(own, when), add }));
    return {
      ...memberRoll(symbols, member, names, true),
      difficulty,
      dc,
      bonus: dice,
      secret,
      target,
    };
  }) as [Roll, ...Roll[]];
  return { rolls, by, against: against && { ...opponentRoll(symbols, against, target), secret } };
}

function opponentRoll(
  { things }: Symbols,
  { who, skill = "", value = 0 }: Opponent,
  target: string,
) {
  if (who === undefined) return bareRoll(target, skill, value);
  const person: Npc = known(things.get(who), who).record;
  return bareRoll(person.name, skill, skillValue(person, skill));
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
