import type { Investigator } from "@casewright/schemas";
import { joined, phrase, type Sentence, strong, type Voice, words } from "../../prose";
import { standardSkill } from "../../rules";
import { derivedFigures, formatSt, writtenSkills } from "../../sheet";
import { type Draft, paragraph, pick } from "./draft";
import { fractions } from "./stat-block";

const COLUMNS = 3;

/** A grid of values, each with its half and fifth. */
function grid(entries: [string, number][]): Draft[] {
  const cells = entries.flatMap(([name, value]): Sentence[] => [
    words(name),
    [...strong(String(value)), ...words(` (${fractions(value)})`)],
  ]);
  const width = COLUMNS * 2;
  const rows = Array.from({ length: Math.ceil(cells.length / width) }, (_, row) =>
    Array.from({ length: width }, (_, column) => cells[row * width + column] ?? []),
  );
  return rows.length > 0 ? [{ kind: "table", widths: [18, 15.3, 18, 15.3, 18, 15.4], rows }] : [];
}

/** Holds nothing from the keeper block, so that players can be given it. */
export function investigatorSheet(voice: Voice, investigator: Investigator): Draft[] {
  const skills = writtenSkills(investigator);
  const isCharacteristic = ([name]: [string, number]) => standardSkill(name)?.characteristic;
  const figures = [
    [pick(voice, { zh: "生命", en: "HP" }), String(investigator.hp)],
    [pick(voice, { zh: "理智", en: "SAN" }), String(investigator.san)],
    ...derivedFigures(investigator).map(({ name, value }) => [name[voice.language], value]),
  ].map(([name = "", value = ""]) => [...words(`${name} `), ...strong(value)]);
  return [
    ...paragraph(joined(figures, words(" · "))),
    ...grid(skills.filter(isCharacteristic)),
    ...grid(skills.filter((skill) => !isCharacteristic(skill))),
    ...paragraph(
      phrase(voice, {
        zh: "括号里是困难和极难成功所需的点数；没有列出的技能按基础值。录入骰娘：",
        en: "Brackets give the hard and extreme values; other skills are at their base. For a dice bot:",
      }),
    ),
    { kind: "code", text: formatSt(investigator, voice.language).text },
  ];
}
