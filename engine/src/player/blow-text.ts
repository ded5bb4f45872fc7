import { type Language, translator } from "@casewright/schemas";
import type { BlowEntry } from "../play";

/** A blow in words, without its dice. The two sides must be named, and not given by id. */
export function blowText(blow: BlowEntry, language: Language): string {
  const t = translator(language);
  const { attacker, defender, weapon, answer, defence, result, damage = 0, dice, armor } = blow;
  const opening = weapon
    ? t({
        zh: `${attacker}用${weapon}攻击${defender}`,
        en: `${attacker} attacks ${defender} with ${weapon}`,
      })
    : t({
        zh: `${attacker}徒手攻击${defender}`,
        en: `${attacker} attacks ${defender} bare-handed`,
      });
  const notes = [
    dice,
    armor && t({ zh: `护甲挡下 ${armor}`, en: `less ${armor} for armour` }),
  ].filter(Boolean);
  const how =
    notes.length > 0 ? t({ zh: `（${notes.join("，")}）`, en: ` (${notes.join(", ")})` }) : "";
  const harm =
    damage > 0
      ? t({ zh: `造成 ${damage} 点伤害${how}`, en: `for ${damage} damage${how}` })
      : t({ zh: `但没能伤到对方${how}`, en: `but does no harm${how}` });
  const misses = {
    none: { zh: "，没有打中", en: ", and misses" },
    dodge: { zh: `，${defender}躲开了`, en: `, and ${defender} gets out of the way` },
    fight_back: {
      zh: `，${defender}还手，谁也没打中`,
      en: `; ${defender} fights back, and neither lands a blow`,
    },
  };
  const endings = {
    miss: misses[defence ?? "none"],
    hit: { zh: `，命中，${harm}`, en: `, and hits ${harm}` },
    extreme: { zh: `，正中要害，${harm}`, en: `, and strikes home ${harm}` },
    counter: {
      zh: `，反被${defender}${answer ? `用${answer}` : "徒手"}击中，${harm}`,
      en: `; ${defender} fights back${answer ? ` with ${answer}` : ""}, and hits ${harm}`,
    },
  };
  return opening + t(endings[result]) + t({ zh: "。", en: "." });
}
