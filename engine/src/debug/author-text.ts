/** Values and log entries as the author reads them: everything, by name. */

import { type Language, type Localized, PLAYER, translator } from "@casewright/schemas";
import type { Entry } from "../play";
import { blowText, contestText, entryText, RESOURCE_NAMES, rollText } from "../player";
import { BEAT_STATUSES, type Program, placeId, RANKED_OUTCOMES } from "../program";
import { BEAT_STATUS_NAMES, mention, OUTCOME_NAMES, plainText } from "../prose";

export const nameIn = (
  { scenario }: Pick<Program, "scenario">,
  id: string | null,
  language: Language,
) => plainText(mention({ scenario, language }, id));

export function slotName(program: Program, slot: number, language: Language): string {
  const t = translator(language);
  const { kind, id, word } = program.slots.at(slot);
  const name = nameIn(program, id, language);
  switch (kind) {
    case "location":
      return t({ zh: "所在地点", en: "Location" });
    case "hp":
    case "san":
    case "mp":
      return `${program.members.length > 1 ? `${name} · ` : ""}${RESOURCE_NAMES[kind][language]}`;
    case "npc_hp":
      return `${name} · ${RESOURCE_NAMES.hp[language]}`;
    case "actor":
      return t({ zh: "行动者", en: "Actor" });
    case "turn":
      return `${name} · ${t({ zh: "本轮已行动", en: "has had a turn" })}`;
    case "sighted":
      return `${name} · ${t({ zh: "已被目击", en: "has been seen" })}`;
    case "ending":
      return t({ zh: "结局", en: "Ending" });
    case "check":
      return t({ zh: `上次${id}检定`, en: `Latest ${id} check` });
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
  const t = translator(language);
  switch (program.slots.at(slot).kind) {
    case "location":
    case "place":
      return nameIn(program, placeId(program, value), language);
    case "hp":
    case "san":
    case "mp":
    case "npc_hp":
    case "skill":
    case "variable":
      return String(value);
    case "actor":
      return program.members[value]?.record.name ?? "—";
    case "ending":
      return program.endings[value - 1]?.title ?? "—";
    case "beat":
      return BEAT_STATUS_NAMES[BEAT_STATUSES[value] ?? "locked"][language];
    case "check": {
      const outcome = RANKED_OUTCOMES[value];
      return outcome
        ? OUTCOME_NAMES[outcome][language]
        : t({ zh: "还没掷过", en: "not rolled yet" });
    }
    case "fact":
      return value ? t({ zh: "已知", en: "known" }) : t({ zh: "未知", en: "unknown" });
    case "switch":
    case "self_switch":
      return value ? t({ zh: "开", en: "on" }) : t({ zh: "关", en: "off" });
    case "state":
      if (program.slots.at(slot).word === "open")
        return value ? t({ zh: "开着", en: "open" }) : t({ zh: "关着", en: "closed" });
      return value ? t({ zh: "有", en: "has it" }) : t({ zh: "没有", en: "lacks it" });
    case "visited":
      return value ? t({ zh: "到过", en: "visited" }) : t({ zh: "没到过", en: "not visited" });
    default:
      return value ? t({ zh: "是", en: "yes" }) : t({ zh: "否", en: "no" });
  }
}

export function authorEntryText(program: Program, entry: Entry, language: Language): string {
  const t = translator(language);
  const name = (id: string | null) => nameIn(program, id, language);
  const turned = (on: boolean) => (on ? t({ zh: "开", en: "on" }) : t({ zh: "关", en: "off" }));
  const line = (text: Localized, subject: string, change: string) =>
    `${t(text)} ${subject}${t({ zh: "：", en: ": " })}${change}`;
  switch (entry.type) {
    case "move":
      return line(
        { zh: "移动", en: "Move" },
        nameIn(program, PLAYER, language),
        `${name(entry.from)} → ${name(entry.to)}`,
      );
    case "act":
      return entryText(
        { ...entry, target: name(entry.target), who: entry.who && name(entry.who) },
        language,
      );
    case "say":
    case "sanity":
    case "resource":
      return entryText({ ...entry, who: entry.who && name(entry.who) }, language);
    case "skill":
    case "standing":
    case "sight":
      return entryText({ ...entry, who: name(entry.who) }, language);
    case "check": {
      const isOneOfMany = entry.part || program.members.length > 1;
      return `${isOneOfMany && entry.who ? `${entry.who} · ` : ""}${rollText(entry, language)}`;
    }
    case "contest":
      return contestText(entry, language);
    case "blow":
      return blowText(
        { ...entry, attacker: name(entry.attacker), defender: name(entry.defender) },
        language,
      );
    case "show":
      return t({ zh: `［${entry.asset}］`, en: `[${entry.asset}]` });
    case "dice":
    case "answer":
      return entryText(entry, language);
    case "fact":
      return line(
        { zh: "线索", en: "Fact" },
        name(entry.fact),
        entry.known ? t({ zh: "已知", en: "known" }) : t({ zh: "未知", en: "unknown" }),
      );
    case "place":
      return line(
        { zh: "移动", en: "Move" },
        name(entry.who),
        `${name(entry.from)} → ${name(entry.to)}`,
      );
    case "state":
      return line(
        { zh: "状态", en: "State" },
        name(entry.who),
        `${entry.on ? "+" : "−"} ${entry.word}`,
      );
    case "switch":
      return line({ zh: "开关", en: "Switch" }, name(entry.switch), turned(entry.on));
    case "self_switch":
      return line(
        { zh: "独立开关", en: "Self switch" },
        `${name(entry.event)} ${entry.slot}`,
        turned(entry.on),
      );
    case "variable":
      return line(
        { zh: "变量", en: "Variable" },
        name(entry.variable),
        `${entry.from} → ${entry.to}`,
      );
    case "beat":
      return line(
        { zh: "情节", en: "Beat" },
        name(entry.beat),
        BEAT_STATUS_NAMES[entry.status]?.[language],
      );
    case "page":
      return line(
        { zh: "事件", en: "Event" },
        name(entry.event),
        t({ zh: `执行第 ${entry.page} 页`, en: `page ${entry.page} runs` }),
      );
    case "rule": {
      const slot = program.slots.find("fired", entry.rule);
      const at = program.reactions.find(({ body }) =>
        body.some((op) => op.op === "set" && op.slot === slot),
      )?.at;
      const called = at && (program.scenario.rules?.[at.index]?.name || String(at.index + 1));
      return line({ zh: "规则", en: "Rule" }, called ?? entry.rule, t({ zh: "触发", en: "fires" }));
    }
    case "ending":
      return t({ zh: `结局：${name(entry.ending)}`, en: `The end: ${name(entry.ending)}` });
    default:
      // A save from another program may hold entries of other types.
      return (entry as { type: string }).type;
  }
}
