/** A walkthrough's steps, and how a replay of them differs, as the author reads them. */

import { type Item, type Language, type Step, translator } from "@casewright/schemas";
import { fieldsOf, findRecord, listOf } from "../draft";
import { type Cause, faultText } from "../play";
import { choiceText } from "../player";
import type { Difference } from "../playtest";
import type { Program } from "../program";
import { describeCondition, plainText } from "../prose";

import { nameIn } from "./author-text";

function causeText(program: Pick<Program, "scenario">, cause: Cause, language: Language): string {
  const t = translator(language);
  if (cause.code === "unmet") {
    const { scenario } = program;
    const wanted = plainText(describeCondition({ scenario, language }, cause.condition));
    return t({ zh: `条件不成立（${wanted}）。`, en: `its condition does not hold (${wanted}).` });
  }
  const name = nameIn(program, cause.id, language);
  const place = "place" in cause ? nameIn(program, cause.place, language) : "";
  switch (cause.code) {
    case "unknown":
      return t({
        zh: `剧本中已经没有“${cause.id}”。`,
        en: `the scenario no longer has "${cause.id}".`,
      });
    case "ended":
      return t({ zh: `游戏已经以“${name}”结束。`, en: `the game has already ended in "${name}".` });
    case "no_exit":
      return t({ zh: `${place}没有通往${name}的出口。`, en: `${place} has no exit to ${name}.` });
    case "no_via":
      return t({
        zh: `通往${name}的出口不叫“${cause.word}”。`,
        en: `no exit to ${name} is called "${cause.word}".`,
      });
    case "elsewhere":
      return t({
        zh: `调查员在${place}，那里没有${name}。`,
        en: `the investigator is at ${place}, and ${name} is not in reach there.`,
      });
    case "no_action":
      return t({
        zh: `${name}没有“${cause.word}”这个行动。`,
        en: `${name} has no action "${cause.word}".`,
      });
    case "spent":
      return t({
        zh: `“${name} · ${cause.word}”已经做过了。`,
        en: `"${name} · ${cause.word}" has been done already.`,
      });
    case "no_page":
      return t({
        zh: `${name}现在没有可以互动的事件页。`,
        en: `${name} has no page to act on now.`,
      });
    case "hold":
      return t({ zh: `得先应付${name}。`, en: `${name} must be dealt with first.` });
  }
}

export function differenceText(
  program: Pick<Program, "scenario">,
  difference: Difference,
  language: Language,
): string {
  const t = translator(language);
  const name = (id: string) => nameIn(program, id, language);
  switch (difference.code) {
    case "check_differs":
      return difference.ok
        ? t({
            zh: `同样的骰点，${difference.skill}检定现在成功了。`,
            en: `With the same roll, the ${difference.skill} check now succeeds.`,
          })
        : t({
            zh: `同样的骰点，${difference.skill}检定现在失败了。`,
            en: `With the same roll, the ${difference.skill} check now fails.`,
          });
    case "location_differs": {
      const [was, now] = [name(difference.was), name(difference.now)];
      return t({
        zh: `这一步原来停在${was}，现在到了${now}。`,
        en: `This step used to end at ${was}, and now ends at ${now}.`,
      });
    }
    case "ending_differs":
      return difference.now === undefined
        ? t({
            zh: `这一步不再到达结局“${name(difference.was ?? "")}”。`,
            en: `This step no longer reaches the ending "${name(difference.was ?? "")}".`,
          })
        : t({
            zh: `这一步现在到达了结局“${name(difference.now)}”。`,
            en: `This step now reaches the ending "${name(difference.now)}".`,
          });
    case "expectation": {
      const { scenario } = program;
      const wanted = plainText(describeCondition({ scenario, language }, difference.condition));
      return t({ zh: `预期不成立：${wanted}`, en: `The expectation does not hold: ${wanted}` });
    }
    case "refused":
      return difference.cause
        ? t({ zh: "这一步走不通了：", en: "This step can no longer be made: " }) +
            causeText(program, difference.cause, language)
        : faultText(difference, language);
    case "setting_lost":
      return t({
        zh: "这一步手动设置的值已不在剧本中。",
        en: "The value that was set by hand here is no longer in the scenario.",
      });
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

/** A step's command, by name, after the member who gives it if it names one. */
export function stepText(
  program: Pick<Program, "scenario">,
  step: Step,
  language: Language,
): string {
  const who = step.do === "start" || step.do === "check" ? undefined : step.who;
  const deed = deedText(program, step, language);
  return who === undefined ? deed : `${nameIn(program, who, language)} → ${deed}`;
}

function deedText(program: Pick<Program, "scenario">, step: Step, language: Language): string {
  const t = translator(language);
  const name = (id: string) => nameIn(program, id, language);
  switch (step.do) {
    case "start":
      return t({ zh: "开始", en: "Start" });
    case "go":
      return choiceText({ command: step, subject: name(step.to), label: step.via ?? "" }, language);
    case "check":
      return choiceText(
        { command: step, subject: step.target && name(step.target), label: step.skill },
        language,
      );
    case "attack": {
      const weapon = step.with === undefined ? "" : ` · ${name(step.with)}`;
      return `${name(step.target)} · ${t({ zh: "攻击", en: "attack" })}${weapon}`;
    }
    case "act": {
      const owner = findRecord(program.scenario, step.target)?.record as
        | Pick<Item, "actions">
        | undefined;
      const action = listOf(owner?.actions)
        .map(fieldsOf)
        .find(({ id }) => id !== undefined && id === step.action);
      const verb =
        action?.verb ?? (step.action === "take" ? t({ zh: "拿起", en: "take" }) : step.action);
      return verb ? `${name(step.target)} · ${verb}` : name(step.target);
    }
  }
}
