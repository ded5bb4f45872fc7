/** Reads one line of a stat block. */
import { sanityIn } from "../cues";
import { skillKey } from "../rules";
import { identify } from "./parse-st";
import { figureNamed, isCharacteristic } from "./stat-rows";

export interface PrintedAttack {
  name: string;
  /** Missing where a weapon shares the chance printed before it. */
  skill?: number;
  damage: string;
  /** All that is printed of it, which may say that it impales. */
  words: string;
}

export interface StatLine {
  /** Characteristics and skills, and `hp` and `san`. */
  values: [name: string, value: number][];
  attacks: PrintedAttack[];
  armor?: number;
  sanity?: string;
  damageBonus?: string;
  magic?: number;
  move?: string;
  /** Whether any of it is a stat block's, if only a label. */
  isStat: boolean;
  /** What was not understood. */
  rest: string;
}

const DIE = String.raw`(?:[1-9]\d?)?d[1-9]\d{0,2}`;
const BONUS = "db|[伤傷]害加[值成深]|damage bonus";
const TERM = String.raw`(?:${DIE}|(?:1/2|半|half) ?(?:${BONUS})|${BONUS}|\d{1,3})(?![\d%])`;
const SUM = `${TERM}(?: ?[+-] ?${TERM}){0,5}`;
const pattern = (source: string) => new RegExp(source, "giu");

const HALF_AND_FIFTH = /(?<=\d) ?%? ?\( ?\d+%? ?[/,] ?\d+%? ?\)/g;
const LABEL = pattern(
  String.raw`(?<=^|[\s,;])[【\[]?(?:(?:主要|其他|战斗|戰鬥)?技能|[战戰][斗鬥](?:方式|数据)?|攻[击擊](?:方式)?|武器|[属屬]性值?|[数數][据據值]|[掷擲]骰|平均值?|skills?|combat|attacks?|weapons?|char(?:acteristics|\.)|averages?|rolls?|成功率|命中率?)[】\]]?(?: ?:|(?=\s|$))`,
);
const ROLLED = String.raw`\(?(\d{1,2})d(\d{1,3})(?: ?\+ ?(\d{1,3}))?\)?(?: ?[x×*] ?(\d{1,2}))?`;
/** `(2D6+6)×5`, with the average before it, after it, or nowhere. */
const ROLLED_FIGURE = pattern(
  String.raw`(?<=(?:str|con|siz|dex|app|int|pow|edu|力量|[体體][质質型]|敏捷|外貌|智力|意志|教育)[\s:]{0,3})(?:(\d{1,4})\s{1,3})?\(?${ROLLED}\)?(?:[\s=(]{1,3}(\d{1,4})(?![\dd])\)?)?`,
);
const DAMAGE_BONUS = pattern(
  String.raw`(?<![+a-z]|\+ )(?:平均|average )?(?:${BONUS})(?: ?\(db\))?[\s:=]{0,3}(?:\+? ?(-?(?:${DIE}|\d))|无|無|none)`,
);
const MAGIC = pattern(
  String.raw`(?:平均|average )?(?:(?<![a-z])mp|magic points?|魔法[值点]?|魔力值?)[\s:=]{0,3}(\d{1,4})(?:/\d+)?(?![\dd])`,
);
const BUILD = pattern(String.raw`(?:平均|average )?(?:[体體]格|build)[\s:=]{0,3}[+-]?\d+`);
const MOVE = pattern(
  String.raw`(?:移[动動](?:力|速度)?|(?<![a-z])move?(?: rate)?)[\s:=]{0,3}(\d+(?: ?/ ?\p{Script=Han}{0,4}\d+(?: ?(?:[游飞飛掘]\p{Script=Han}|[a-z]+ing))?)?)`,
);
const ONE_ATTACK = pattern(
  String.raw`(?:每[回轮輪]合?攻[击擊](?:次[数數])?|attacks per round)[\s:]{0,3}1次?(?![\dd])`,
);
const ARMOR =
  /(?:^|(?<=[\s,;\d]))[【[]?(?:[护護装裝]甲值?|armou?r)[】\]]?(?:[\s:]+|(?=[\d无無]))([^\t]*?)(?=$|\t|\s\S{2,5}:)/iu;
const ARMOR_POINTS =
  /^(\d{1,2})(?![\dd%])|(?<!(?:造成|受到?|[恢回]复|再生|[\dd]) ?)(\d{1,2})[ -]?(?:[点點](?! ?[伤傷]害|生命)|points?\b(?! of damage))/i;
const SANITY_LOSS =
  /(?:理智值?|san值?|sanity) ?(?:[损損丧喪]失|loss|检定|check)|(?<![a-z])sc(?![a-z])/i;
/** A name, its chance, perhaps a remark, and its damage. */
const ATTACK = pattern(
  String.raw`(?<=^|[\s,;、。%)])([^\s,;、。%()][^\t,;、。%]{0,30}?)[\s:]{0,3}(?<![\d.])(\d{1,3})(?: ?%|(?=[\s,(]))(?: ?\([^()\d]{1,12}\))?[\s,;(]{0,4}(?:(?:造成)?(?:[伤傷]害|damage|dmg)[为為\s:]{0,3}|(?:造成)?(?=${DIE}))(${SUM})(?:/${DIE}){0,2}(?: ?[点點]?[伤傷]害| damage)?(?: ?\((?:[贯貫]穿|穿刺|impal\w+)\)|\))?`,
);
const OTHER_WEAPON = pattern(
  String.raw`(?:或者?|\bor )(?:使用|用|with )? ?([^\d\s,;(][^\d,;(]{0,15}?)[\s(:]{0,2}(?:[伤傷]害|damage)?[\s:]{0,2}(?=${DIE})(${SUM})\)?`,
);
const PAIR =
  /([^\d,;、。]{1,60}?)(?<![+-])(\d{1,4})(?![\d.]\d|d\d|\d)((?:\/\d+){0,2}) ?(%?)(?: ?\([^()]{0,8}\d[^()]{0,3}\))?/giu;

const amount = (printed: string) =>
  printed
    .replace(pattern(BONUS), "db")
    .toLowerCase()
    .replaceAll(" ", "")
    .replace(/(?<!\d)d(?=\d)/g, "1d");

const bare = (label: string) =>
  label.replace(/[【】[\]〔〕*]/g, " ").replace(/^[\s:=/)-]+|[\s:=(]+$/g, "");

/** The known name with which a label ends, and the words before it. */
function knownEnd(label: string): [before: string, name: string] | undefined {
  const starts = [...label.matchAll(/^|[\s:]+|平均|(?<=\p{Script=Han})(?=str$|力量$)/giu)];
  for (const { index, 0: gap } of starts) {
    const name = figureNamed(label.slice(index + gap.length));
    if (name) return [label.slice(0, index).replace(/^average$/i, ""), name];
  }
  return undefined;
}

export function readStatLine(text: string): StatLine {
  const line: StatLine = { values: [], attacks: [], isStat: false, rest: "" };
  let rest = text.replace(HALF_AND_FIFTH, "% ");
  const take = (found: RegExp, use: (...groups: string[]) => unknown) => {
    rest = rest.replace(found, (...groups: string[]) => {
      line.isStat = true;
      const left = use(...groups);
      return typeof left === "string" ? left : ",";
    });
  };

  take(ARMOR, (whole, words = "") => {
    const [, first, later] = ARMOR_POINTS.exec(words) ?? [];
    if (Number(first ?? later) > 0) line.armor = Number(first ?? later);
    const more = words.replace(/^(?:\d+ ?[点點]?|无|無|没有|none)(?=$|[\s,;.。])/i, "");
    if (more !== words) return `,${more}`;
    line.rest += `${whole} `;
    return ",";
  });
  const [loss] = /理智|san|(?<![a-z])sc/i.test(rest) ? sanityIn(rest) : [];
  if (loss && (SANITY_LOSS.test(rest) || loss.sanity.includes("d"))) {
    line.sanity = loss.sanity;
    line.isStat = rest.search(/理智|san|sc/i) < 4;
    rest = `${rest.slice(0, loss.from)},${rest.slice(loss.to)}`;
  } else if (rest.search(SANITY_LOSS) === 0) return { ...line, isStat: true, rest };

  take(ONE_ATTACK, () => {});
  const isSkillList = /^\W*(?:\p{Script=Han}{0,2}技能|skills)/iu.test(rest);
  rest = rest.replace(LABEL, ",");
  line.isStat ||= rest !== text && !/\p{L}/u.test(rest.replace(/[伤傷]害|damage/i, ""));
  take(ROLLED_FIGURE, (_, before, count, sides, plus = "0", times = "1", after) => {
    const mean = (Number(count) * (Number(sides) + 1)) / 2 + Number(plus);
    return ` ${before ?? after ?? Math.floor(mean * Number(times))},`;
  });
  take(DAMAGE_BONUS, (_, bonus = "0") => {
    line.damageBonus = amount(bonus);
  });
  take(MAGIC, (_, points) => {
    line.magic = Number(points);
  });
  take(BUILD, () => {});
  take(MOVE, (_, move) => {
    line.move = move;
  });
  take(ATTACK, (words, label = "", chance, damage = "") => {
    // Skills may stand before it with no comma between: `闪避 25 斗殴 50 1D3`.
    const [, earlier = "", own = ""] = /^(.*[\p{L}:] ?\d+\s+)?(.*)$/su.exec(label) ?? [];
    const isSkill = earlier !== "" && knownEnd(bare(earlier.replace(/\d+\s+$/, "")));
    const name = bare(isSkill ? own : label);
    if (!/\p{L}/u.test(name) || isCharacteristic(name)) return words;
    line.attacks.push({ name, skill: Number(chance), damage: amount(damage), words });
    return `${isSkill ? earlier : ""},`;
  });
  if (line.attacks.length > 0) {
    take(OTHER_WEAPON, (words, name = "", damage = "") => {
      line.attacks.push({ name: bare(name), damage: amount(damage), words });
    });
  }
  rest = rest.replace(
    PAIR,
    (whole, printed: string, value: string, _, percent: string, at, all) => {
      const label = bare(printed);
      const [before = "", known] = knownEnd(label) ?? [];
      const isCounted = /^[点點岁歲年个個次轮米名]/.test(all.slice(at + whole.length));
      const isOwnSkill =
        (percent || isSkillList) && /^(?:[\p{L}:·()]{1,10}|[a-z ()/'-]{3,30})$/iu.test(label);
      // The name of a skill in English may end in another's, as Sense Power does.
      const name =
        known && !(isOwnSkill && before && !isCharacteristic(known)) ? known : isOwnSkill && label;
      if (!name || (isCounted && identify(name).kind !== "hp")) return whole;
      if (identify(name).kind === "custom" && !isOwnSkill && skillKey(name) === name.toLowerCase())
        return whole;
      line.values.push([name, Number(value)]);
      return `${name === known ? before : ""},`;
    },
  );
  line.isStat ||=
    line.values.length > 0 && rest.replace(/\P{L}/gu, "").length < 12 + 12 * line.values.length;
  line.rest = `${line.rest}${rest}`.replace(/^[\s,;、。.:/]+|[\s,;、。.:/]+$/g, "");
  return line;
}
