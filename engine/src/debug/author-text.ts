/** Values and log entries as the author reads them: everything, by name. */

import { type Item, type Language, PLAYER, pickIn, type Step } from "@casewright/schemas";
import { fieldsOf, findRecord, listOf } from "../draft";
import { type Cause, type Entry, faultText } from "../play";
import { BEAT_STATUSES, type Program, placeId, RANKED_OUTCOMES } from "../program";
import { BEAT_STATUS_NAMES, describeCondition, mention, OUTCOME_NAMES, plainText } from "../prose";
import { choiceText } from "./choices";
import { entryText, RESOURCE_NAMES, rollText } from "./player-text";
import type { Difference } from "./replay";

export const nameIn = (
  { scenario }: Pick<Program, "scenario">,
  id: string | null,
  language: Language,
) => plainText(mention({ scenario, language }, id));

export function slotName(program: Program, slot: number, language: Language): string {
  const pick = pickIn(language);
  const { kind, id, word } = program.slots.at(slot);
  const name = nameIn(program, id, language);
  switch (kind) {
    case "location":
      return pick("所在地点", "Location");
    case "hp":
    case "san":
      return RESOURCE_NAMES[kind][language];
    case "ending":
      return pick("结局", "Ending");
    case "check":
      return pick(`上次${id}检定`, `Latest ${id} check`);
    default:
      return word ? `${name} · ${word}` : name;
  }
}

export function valueText(
  program: Program,
  slot: number,
  value: number,
  language: Language,
): string {
  const pick = pickIn(language);
  switch (program.slots.at(slot).kind) {
    case "location":
    case "place":
      return nameIn(program, placeId(program, value), language);
    case "hp":
    case "san":
    case "variable":
      return String(value);
    case "ending":
      return program.endings[value - 1]?.title ?? "—";
    case "beat":
      return BEAT_STATUS_NAMES[BEAT_STATUSES[value] ?? "locked"][language];
    case "check": {
      const outcome = RANKED_OUTCOMES[value];
      return outcome ? OUTCOME_NAMES[outcome][language] : pick("还没掷过", "not rolled yet");
    }
    case "fact":
      return value ? pick("已知", "known") : pick("未知", "unknown");
    case "switch":
    case "self_switch":
      return value ? pick("开", "on") : pick("关", "off");
    case "state":
      if (program.slots.at(slot).word === "open")
        return value ? pick("开着", "open") : pick("关着", "closed");
      return value ? pick("有", "has it") : pick("没有", "lacks it");
    case "visited":
      return value ? pick("到过", "visited") : pick("没到过", "not visited");
    default:
      return value ? pick("是", "yes") : pick("否", "no");
  }
}

export function authorEntryText(program: Program, entry: Entry, language: Language): string {
  const pick = pickIn(language);
  const name = (id: string | null) => nameIn(program, id, language);
  const turned = (on: boolean) => (on ? pick("开", "on") : pick("关", "off"));
  const line = (zh: string, en: string, subject: string, change: string) =>
    `${pick(zh, en)} ${subject}${pick("：", ": ")}${change}`;
  switch (entry.type) {
    case "move":
      return line(
        "移动",
        "Move",
        nameIn(program, PLAYER, language),
        `${name(entry.from)} → ${name(entry.to)}`,
      );
    case "act":
      return entryText({ ...entry, target: name(entry.target) }, language);
    case "say":
      return entryText({ ...entry, who: entry.who && name(entry.who) }, language);
    case "check":
    case "sanity":
      return rollText(entry, language);
    case "show":
      return pick(`［${entry.asset}］`, `[${entry.asset}]`);
    case "dice":
    case "answer":
    case "resource":
      return entryText(entry, language);
    case "fact":
      return line(
        "线索",
        "Fact",
        name(entry.fact),
        entry.known ? pick("已知", "known") : pick("未知", "unknown"),
      );
    case "place":
      return line("移动", "Move", name(entry.who), `${name(entry.from)} → ${name(entry.to)}`);
    case "state":
      return line("状态", "State", name(entry.who), `${entry.on ? "+" : "−"} ${entry.word}`);
    case "switch":
      return line("开关", "Switch", name(entry.switch), turned(entry.on));
    case "self_switch":
      return line(
        "独立开关",
        "Self switch",
        `${name(entry.event)} ${entry.slot}`,
        turned(entry.on),
      );
    case "variable":
      return line("变量", "Variable", name(entry.variable), `${entry.from} → ${entry.to}`);
    case "beat":
      return line("情节", "Beat", name(entry.beat), BEAT_STATUS_NAMES[entry.status]?.[language]);
    case "page":
      return line(
        "事件",
        "Event",
        name(entry.event),
        pick(`执行第 ${entry.page} 页`, `page ${entry.page} runs`),
      );
    case "rule": {
      const slot = program.slots.find("fired", entry.rule);
      const at = program.reactions.find(({ body }) =>
        body.some((op) => op.op === "set" && op.slot === slot),
      )?.at;
      const called = at && (program.scenario.rules?.[at.index]?.name || String(at.index + 1));
      return line("规则", "Rule", called ?? entry.rule, pick("触发", "fires"));
    }
    case "ending":
      return pick(`结局：${name(entry.ending)}`, `The end: ${name(entry.ending)}`);
    default:
      // A save from another program may hold entries of other types.
      return (entry as { type: string }).type;
  }
}

function causeText(program: Pick<Program, "scenario">, cause: Cause, language: Language): string {
  const pick = pickIn(language);
  if (cause.code === "unmet") {
    const { scenario } = program;
    const wanted = plainText(describeCondition({ scenario, language }, cause.condition));
    return pick(`条件不成立（${wanted}）。`, `its condition does not hold (${wanted}).`);
  }
  const name = nameIn(program, cause.id, language);
  const place = "place" in cause ? nameIn(program, cause.place, language) : "";
  switch (cause.code) {
    case "unknown":
      return pick(`剧本中已经没有“${cause.id}”。`, `the scenario no longer has "${cause.id}".`);
    case "ended":
      return pick(`游戏已经以“${name}”结束。`, `the game has already ended in "${name}".`);
    case "no_exit":
      return pick(`${place}没有通往${name}的出口。`, `${place} has no exit to ${name}.`);
    case "no_via":
      return pick(
        `通往${name}的出口不叫“${cause.word}”。`,
        `no exit to ${name} is called "${cause.word}".`,
      );
    case "elsewhere":
      return pick(
        `调查员在${place}，那里没有${name}。`,
        `the investigator is at ${place}, and ${name} is not in reach there.`,
      );
    case "no_action":
      return pick(`${name}没有“${cause.word}”这个行动。`, `${name} has no action "${cause.word}".`);
    case "spent":
      return pick(
        `“${name} · ${cause.word}”已经做过了。`,
        `"${name} · ${cause.word}" has been done already.`,
      );
    case "no_page":
      return pick(`${name}现在没有可以互动的事件页。`, `${name} has no page to act on now.`);
    case "hold":
      return pick(`得先应付${name}。`, `${name} must be dealt with first.`);
  }
}

export function differenceText(
  program: Pick<Program, "scenario">,
  difference: Difference,
  language: Language,
): string {
  const pick = pickIn(language);
  const name = (id: string) => nameIn(program, id, language);
  switch (difference.code) {
    case "check_differs":
      return difference.ok
        ? pick(
            `同样的骰点，${difference.skill}检定现在成功了。`,
            `With the same roll, the ${difference.skill} check now succeeds.`,
          )
        : pick(
            `同样的骰点，${difference.skill}检定现在失败了。`,
            `With the same roll, the ${difference.skill} check now fails.`,
          );
    case "location_differs": {
      const [was, now] = [name(difference.was), name(difference.now)];
      return pick(
        `这一步原来停在${was}，现在到了${now}。`,
        `This step used to end at ${was}, and now ends at ${now}.`,
      );
    }
    case "ending_differs":
      return difference.now === undefined
        ? pick(
            `这一步不再到达结局“${name(difference.was ?? "")}”。`,
            `This step no longer reaches the ending "${name(difference.was ?? "")}".`,
          )
        : pick(
            `这一步现在到达了结局“${name(difference.now)}”。`,
            `This step now reaches the ending "${name(difference.now)}".`,
          );
    case "expectation": {
      const { scenario } = program;
      const wanted = plainText(describeCondition({ scenario, language }, difference.condition));
      return pick(`预期不成立：${wanted}`, `The expectation does not hold: ${wanted}`);
    }
    case "refused":
      return difference.cause
        ? pick("这一步走不通了：", "This step can no longer be made: ") +
            causeText(program, difference.cause, language)
        : faultText(difference, language);
    case "setting_lost":
      return pick(
        "这一步手动设置的值已不在剧本中。",
        "The value that was set by hand here is no longer in the scenario.",
      );
    case "ending":
      return faultText(
        {
          ...difference,
          wanted: name(difference.wanted),
          got: difference.got && name(difference.got),
        },
        language,
      );
    default:
      return faultText(difference, language);
  }
}

/** A step's command, by name. */
export function stepText(
  program: Pick<Program, "scenario">,
  step: Step,
  language: Language,
): string {
  const pick = pickIn(language);
  const name = (id: string) => nameIn(program, id, language);
  switch (step.do) {
    case "start":
      return pick("开始", "Start");
    case "go":
      return choiceText({ command: step, subject: name(step.to), label: step.via ?? "" }, language);
    case "check":
      return choiceText(
        { command: step, subject: step.target && name(step.target), label: step.skill },
        language,
      );
    case "act": {
      const owner = findRecord(program.scenario, step.target)?.record as
        | Pick<Item, "actions">
        | undefined;
      const action = listOf(owner?.actions)
        .map(fieldsOf)
        .find(({ id }) => id !== undefined && id === step.action);
      const verb = action?.verb ?? (step.action === "take" ? pick("拿起", "take") : step.action);
      return verb ? `${name(step.target)} · ${verb}` : name(step.target);
    }
  }
}
