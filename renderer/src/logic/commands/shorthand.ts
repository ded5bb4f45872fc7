import { amountOf, formatDice, negated, parseDice, parseSanity } from "@casewright/engine/rules";
import type { Effect } from "@casewright/schemas";

const SANITY = /^[.。]?(?:理智(?:检定|值|损失)?|sc|san(?:ity)?(?: ?(?:check|roll|loss|值|检定))?)$/;
const HP = /^(?:生命值?|体力|hp)$/;
const DAMAGE = /^(?:受到?)?(?:伤害|受伤|damage)$/;
const HEALING = /^(?:治疗|回复|heal)$/;

/** A whole command as it is said at the table: `sc 1/1d6`, `理智 -1d3`, `伤害 1d6`. */
export function shorthandCommand(text: string): Effect | undefined {
  const plain = text.normalize("NFKC").toLowerCase().replaceAll("−", "-");
  const start = plain.search(/[+-]|d?\d/);
  if (start < 0) return undefined;
  const [word, written] = [plain.slice(0, start).replace(/[\s:]+$/, ""), plain.slice(start)];

  const losses = parseSanity(written);
  // Without a word, only dice tell a sanity roll from a date or a fraction.
  if (losses && (SANITY.test(word) || (word === "" && written.includes("d")))) {
    return { sanity: `${formatDice(losses.pass)}/${formatDice(losses.fail)}` };
  }
  const dice = parseDice(written);
  if (!dice) return undefined;

  if (/^[+-]/.test(written)) {
    if (SANITY.test(word)) return { resource: { san: amountOf(dice) } };
    return HP.test(word) ? { resource: { hp: amountOf(dice) } } : undefined;
  }
  if (SANITY.test(word)) return { sanity: `0/${formatDice(dice)}` };
  if (DAMAGE.test(word)) return { resource: { hp: amountOf(negated(dice)) } };
  return HEALING.test(word) ? { resource: { hp: amountOf(dice) } } : undefined;
}
