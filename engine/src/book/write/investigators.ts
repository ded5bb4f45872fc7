import type { Investigator, Localized } from "@casewright/schemas";
import { joined, phrase, type Sentence, strong, type Voice, words } from "../../prose";
import { standardSkill } from "../../rules";
import { derivedFigures, formatSt, writtenSkills } from "../../sheet";
import { type Draft, paragraph, pick } from "./draft";
import { fractions } from "./stat-block";

const COLUMNS = 3;

/** A grid of values, each with its half and fifth. */
function grid(voice: Voice, title: Localized, entries: [string, number][]): Draft[] {
  const cells = entries.flatMap(([name, value]): Sentence[] => [
    words(name),
    [...strong(String(value)), ...words(` (${fractions(value)})`)],
  ]);
  const width = COLUMNS * 2;
  const rows = Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    Array.from({ length: width }, (_, column) => cells[row * width + column] ?? []),
  );
  const head = rows[0]?.map((_, column) => (column > 0 ? [] : words(pick(voice, title))));
  // A value stands nearer to its own name than to the next.
  const pair = voice.language === "zh" ? [14, 19.3] : [19, 14.3];
  return head ? [{ kind: "table", widths: [...pair, ...pair, ...pair], head, rows }] : [];
}

/** Holds nothing from the keeper block, so that players can be given it. */
export function investigatorSheet(voice: Voice, investigator: Investigator): Draft[] {
  const skills = writtenSkills(investigator);
  const isCharacteristic = ([name]: [string, number]) => standardSkill(name)?.characteristic;
  const figures = [
    [pick(voice, { zh: "生命值", en: "HP" }), String(investigator.hp)],
    [pick(voice, { zh: "理智值", en: "SAN" }), String(investigator.san)],
    ...derivedFigures(investigator).map(({ name, value }) => [name[voice.language], value]),
  ].map(([name = "", value = ""]) => [...words(`${name} `), ...strong(value)]);
  return [
    ...paragraph(joined(figures, words(" · "))),
    ...grid(voice, { zh: "属性", en: "Characteristics" }, skills.filter(isCharacteristic)),
    ...grid(
      voice,
      { zh: "技能", en: "Skills" },
      skills.filter((skill) => !isCharacteristic(skill)),
    ),
    ...paragraph(
      phrase(voice, {
        zh: "括号里是困难和极难成功所需的点数；没有列出的技能按基础值。录入骰娘：",
        en: "Brackets give the hard and extreme values; other skills are at their base. For a dice bot:",
      }),
    ),
    { kind: "code", text: formatSt(investigator, voice.language).text },
  ];
}
