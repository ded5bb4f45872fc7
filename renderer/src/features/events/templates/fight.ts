import { createRecord } from "@casewright/engine/edit";
import { amountOf, negated, parseDice } from "@casewright/engine/rules";
import { PLAYER } from "@casewright/schemas";
import { addEvent, defineTemplate, WHERE } from "./template";
import { exitsOf, reachable } from "./ways";

/** Answers are checked before they get here. */
function amountIn(answer: string, sign: 1 | -1 = 1) {
  const dice = parseDice(answer);
  return dice ? amountOf(sign < 0 ? negated(dice) : dice) : 0;
}

export const fight = defineTemplate({
  title: { zh: "战斗", en: "Fight" },
  summary: {
    zh: "打倒对手或逃走之前，玩家不能做别的事。战斗不花时间。",
    en: "Holds the player until the enemy is down or they get away. It takes no time.",
  },
  questions: {
    enemy: {
      label: { zh: "对手", en: "The enemy" },
      names: "events",
      example: { zh: "食尸鬼", en: "Ghoul" },
    },
    at: WHERE,
    hp: { label: { zh: "对手的生命", en: "Its HP" }, kind: "count", example: { zh: "8", en: "8" } },
    wound: {
      label: { zh: "对手造成的伤害", en: "The damage that it does" },
      kind: "damage",
      example: { zh: "1d3", en: "1d3" },
    },
    skill: {
      label: { zh: "玩家用什么技能攻击", en: "The player attacks with" },
      kind: "skill",
      example: { zh: "斗殴", en: "Fighting (Brawl)" },
    },
    blow: {
      label: { zh: "玩家造成的伤害", en: "The damage that the player does" },
      kind: "damage",
      example: { zh: "1d6", en: "1d6" },
    },
    escape: { label: { zh: "逃走时退到哪里", en: "Where the player flees to" }, elsewhere: true },
  },
  build(draft, answers, t) {
    const { enemy, at, skill } = answers;
    const { id } = createRecord(
      draft,
      "variables",
      t({ zh: `${enemy}的生命`, en: `HP of ${enemy}` }),
      {
        value: Number(amountIn(answers.hp)),
        min: 0,
      },
    );
    if (!reachable(draft.scenario, answers.escape).has(at)) {
      exitsOf(draft, answers.escape).push({
        to: at,
        via: t({ zh: "原路返回", en: "the way back" }),
      });
    }
    const beaten = () => ({ variable: { id, lte: 0 } });
    const wound = () => [
      { say: t({ zh: `${enemy}击中了你。`, en: `${enemy} strikes you.` }) },
      { resource: { hp: amountIn(answers.wound, -1) } },
    ];
    const attack = {
      check: { skill },
      then: [
        { say: t({ zh: "你打中了。", en: "Your blow lands." }) },
        { variable: { id, sub: amountIn(answers.blow) } },
        {
          if: beaten(),
          then: [{ say: t({ zh: `${enemy}倒下了。`, en: `${enemy} goes down.` }) }],
          else: [
            {
              say: t({
                zh: `${enemy}还剩 {{${id}}} 点生命。`,
                en: `${enemy} has {{${id}}} HP left.`,
              }),
            },
          ],
        },
      ],
      else: wound(),
    };
    const flee = {
      check: { skill: t({ zh: "闪避", en: "Dodge" }) },
      then: [{ move: { who: PLAYER, to: answers.escape } }],
      else: wound(),
    };
    const choice = [
      { label: t({ zh: "攻击", en: "Attack" }), then: [attack] },
      { label: t({ zh: "逃走", en: "Flee" }), then: [flee] },
    ];
    return addEvent(draft, enemy, { at }, () => [
      {
        description: t({ zh: `${enemy}挡住了你的去路。`, en: `${enemy} bars your way.` }),
        verb: t({ zh: "应战", en: "fight" }),
        hold: true,
        time: 0,
        then: [{ choice }],
      },
      {
        when: beaten(),
        description: t({ zh: `${enemy}倒在地上，不再动弹。`, en: `${enemy} lies still.` }),
      },
    ]);
  },
});
