import { listOf, rowsOf } from "@casewright/engine/draft";
import { createRecord, snapshot } from "@casewright/engine/edit";
import { languageOf } from "@casewright/engine/format";
import { parseStatBlock, withStatBlock } from "@casewright/engine/sheet";
import type { Npc, Scenario } from "@casewright/schemas";
import { defineTemplate, named, recordNamed, WHERE } from "./template";

const canFight = (scenario: Scenario, { enemy }: Record<string, string>) =>
  recordNamed(scenario, "npcs", enemy)?.hp !== undefined;

export const fight = defineTemplate({
  title: { zh: "战斗", en: "Fight" },
  summary: {
    zh: "一个见面就动手的对手。双方按敏捷轮流行动，直到它倒下，或者队伍从出口逃走。",
    en: "A foe who attacks on sight. All take turns by DEX, until it is down or the party flees by an exit.",
  },
  questions: {
    enemy: {
      label: { zh: "对手", en: "The enemy" },
      table: "npcs",
      placedBy: "at",
      example: { zh: "恶犬", en: "Savage dog" },
      fault: (scenario, { enemy }) =>
        listOf(recordNamed(scenario, "npcs", enemy)?.states).includes("hostile")
          ? "isHostile"
          : undefined,
    },
    at: WHERE,
    block: {
      label: { zh: "它的数据（可以照书粘贴）", en: "Its stat block, as a book prints it" },
      kind: "block",
      isMoot: canFight,
      example: {
        zh: "力量 45 体质 55 体型 35 敏捷 65 意志 35\n撕咬 40%，伤害 1D6\n闪避 30%",
        en: "STR 45 CON 55 SIZ 35 DEX 65 POW 35\nBite 40%, damage 1D6\nDodge 30%",
      },
      fault(scenario, { block = "" }) {
        const { hp, attacks } = parseStatBlock(block, languageOf(scenario)).fields;
        return !hp ? "needsHp" : attacks ? undefined : "needsAttack";
      },
    },
  },
  build(draft, answers, t) {
    const { enemy, at, block } = answers;
    const { scenario } = draft;
    const id = named(draft, "npcs", enemy, { at });
    const people = rowsOf(scenario, "npcs");
    const index = people.findIndex((row) => row?.id === id);
    const person = people[index] as Npc;
    if (!canFight(scenario, answers)) {
      const read = parseStatBlock(block, languageOf(scenario));
      Object.assign(person, withStatBlock(snapshot(person), read));
    }
    person.states = [...listOf(person.states), "hostile"];
    createRecord(draft, "rules", t({ zh: `${enemy}倒下`, en: `${enemy} is down` }), {
      when: `${id}:down`,
      then: [{ say: t({ zh: `${enemy}不再动弹。`, en: `${enemy} lies still.` }) }],
    });
    return { table: "npcs", index, id, path: ["attacks"] };
  },
});
