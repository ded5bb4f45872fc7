/** Whole commands as they are said at the table and written in modules. */
import { amountOf, formatDice, negated, parseDice, parseSanity } from "@casewright/engine/rules";
import { type Check, type Effect, Slot, type TableName } from "@casewright/schemas";

/** What a line is read against. */
export interface Vocabulary {
  /** The event whose page it stands in. */
  event?: string;
  /** The skill of that name, as the scenario spells it. */
  skill(name: string): string | undefined;
  /** The id of the record of exactly that name. */
  find(table: TableName, name: string): string | undefined;
  /** The id of a new record. */
  make(table: TableName, name: string): string;
}

type Reader = (line: string, known: Vocabulary) => Effect | undefined;

const SANITY =
  /^(?:理智(?:检定|鉴定|判定|值|损失)?|(?:损失|失去|掉) ?(?:理智|san)值?|sc|san(?:ity)?(?: ?(?:check|roll|loss|值|检定))?)$/i;
const HP = /^(?:生命值?|体力|hp)$/i;
const DAMAGE = /^(?:受到?)?(?:伤害|受伤|damage)$/i;
const HEALING = /^(?:治疗|回复|恢复|heal)$/i;
/** 受到 1d6 点伤害, 损失 1d3 点理智: the amount stands in the middle. */
const AMOUNT_INSIDE =
  /^(受到|损失|失去|扣除?|回复|恢复|take|lose|regain) ?([\dd][\dd+\-/ ]*?) ?点?的? ?(\D+)$/i;

const wounds: Reader = (line) => {
  const [, verb, inner, noun] = AMOUNT_INSIDE.exec(line) ?? [];
  if (verb && inner && noun) {
    const sign = /回复|恢复|regain/i.test(verb) ? "+" : "-";
    const dice = parseDice(inner);
    const amount = dice && amountOf(sign === "-" ? negated(dice) : dice);
    if (amount === undefined) return SANITY.test(noun) ? sanityRoll(inner) : undefined;
    if (SANITY.test(noun)) return { resource: { san: amount } };
    return HP.test(noun) || DAMAGE.test(noun) ? { resource: { hp: amount } } : undefined;
  }

  const start = line.search(/[+-]|d?\d/i);
  if (start < 0) return undefined;
  const word = line.slice(0, start).replace(/[\s:,([【]+$/, "");
  const written = line.slice(start).replace(/[)\]】]$/, "");
  // Without a word, only dice tell a sanity roll from a date or a fraction.
  if (written.includes("/")) {
    return SANITY.test(word) || (word === "" && /d/i.test(written))
      ? sanityRoll(written)
      : undefined;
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
};

function sanityRoll(written: string): Effect | undefined {
  const losses = parseSanity(written);
  return losses && { sanity: `${formatDice(losses.pass)}/${formatDice(losses.fail)}` };
}

/** Words that may stand before or after a check's skills, and what each says of it. */
const CHECK_WORDS: [RegExp, Partial<Check>][] = [
  [/(?:检定|鉴定|判定|技能|难度|普通|常规|\b(?:check|roll|regular|r[ac])\b|^r[ac](?![a-z]))/i, {}],
  [/(?:极难|极限|\bextreme\b)的?/i, { difficulty: "extreme" }],
  [/(?:困难|\bhard\b)的?/i, { difficulty: "hard" }],
  [/暗骰|暗投|\bsecret\b/i, { secret: true }],
  [/(?:两个|2个?)奖励骰|\btwo bonus dice\b/i, { bonus: 2 }],
  [/(?:两个|2个?)惩罚骰|\btwo penalty dice\b/i, { bonus: -2 }],
  [/(?:一个|1个?)?奖励骰|\bbonus die\b/i, { bonus: 1 }],
  [/(?:一个|1个?)?惩罚骰|\bpenalty die\b/i, { bonus: -1 }],
  [/可以?孤注一掷|\bpushable\b/i, { push: [] }],
];

/** Without brackets and commas that are left empty, or that hold all of it. */
const tidied = (text: string) =>
  text
    .replace(/[「」【】[\]“”"]/g, " ")
    .replace(/\([\s,]*\)/g, " ")
    .replace(/^[\s,:]+|[\s,:]+$/g, "")
    .replace(/^\((.*)\)$/, "$1")
    .trim();

export function readCheck(line: string, known: Vocabulary): Check | undefined {
  let [rest, details] = [line, {}];
  for (const [word, meaning] of CHECK_WORDS) {
    if (word.test(rest)) details = { ...details, ...meaning };
    rest = rest.replace(new RegExp(word, "gi"), " ");
  }
  const names = tidied(rest);
  const whole = known.skill(names);
  const skills = whole
    ? [whole]
    : names.split(/或者?|[/、|]| or /i).map((name) => known.skill(tidied(name)));
  if (!skills.every((skill) => skill !== undefined)) return undefined;
  return { skill: skills.length === 1 ? (skills[0] as string) : skills, ...details };
}

const check: Reader = (line, known) => {
  const found = readCheck(line, known);
  return found && { check: found };
};

const SELF_SWITCH =
  /^(打开|开启|关闭|关掉|turn on|turn off)? ?(?:独立开关|self[ -]?switch) ?([a-d]) ?(?:[=:]|设?为)? ?(打?开|开启|关闭?|on|off)?$/i;

const selfSwitch: Reader = (line, { event }) => {
  const [, before = "", letter = "", after = ""] = SELF_SWITCH.exec(line) ?? [];
  const slot = Slot.safeParse(letter.toUpperCase()).data;
  if (!slot) return undefined;
  // Outside an event it has no meaning, but it is no narration either.
  return event === undefined
    ? { note: line }
    : { event, slot, on: !/关|off/i.test(before + after) };
};

const OPERATORS = {
  add: /\+=?|增加|上升|提高|加/,
  sub: /-=?|减少|下降|降低|减/,
  set: /=|设为|变为/,
  mul: /[*×]=?/,
};
const ANY_OPERATOR = Object.values(OPERATORS).map(({ source }) => source);
const CHANGE = new RegExp(
  `^(?:变量 ?:? ?)?(.+?) ?(${ANY_OPERATOR.join("|")}) ?(-?[\\dd][\\dd+\\- ]*)点?$`,
  "i",
);
/** A name that nothing has yet is a variable's only if it is short and plain, and a sign follows it. */
const NEW_VARIABLE = /^(?:\p{sc=Han}{2,8} ?[-+=]|[\p{L} ]{2,20}[+=])/u;

const variable: Reader = (line, known) => {
  const [, name = "", operator = "", written = ""] = CHANGE.exec(line) ?? [];
  const dice = parseDice(written);
  const operation = Object.entries(OPERATORS).find(([, sign]) => operator.search(sign) === 0)?.[0];
  if (!dice || !operation) return undefined;
  const isNew = NEW_VARIABLE.test(line) && !known.skill(name);
  const id = known.find("variables", name) ?? (isNew ? known.make("variables", name) : undefined);
  return id === undefined ? undefined : { variable: { id, [operation]: amountOf(dice) } };
};

const READERS = [wounds, check, selfSwitch, variable];
const ASKING =
  /^(?:请|需要?|要求|可以?)?(?:调查员们?|玩家们?)?(?:进行|过|做|掷|投|骰|make|roll )?(?:一[次个下]| ?an? )?/i;
/** No command is longer, and prose of any length is pasted here. */
const LONGEST = 80;

/** A line without its bullet, its brackets, a dice bot's dot and its full stop. */
export const bareLine = (text: string) =>
  text
    .normalize("NFKC")
    .replaceAll("−", "-")
    .replace(/\s+/g, " ")
    .replace(/^(?:[ .。◆◇●·•→]|[-*] )+/, "")
    .replace(/[ .。!;]$/, "")
    .replace(/^[【[(]([^【[]*)[】\])]$/, "$1")
    .trim();

/** `sc 1/1d6`, `理智检定（0/1D3）`, `困难侦查`, `侦查或聆听`, `好感度+1`, `关闭独立开关A`. */
export function shorthandCommand(text: string, known: Vocabulary): Effect | undefined {
  if (text.length > LONGEST) return undefined;
  const line = bareLine(text);
  for (const phrase of new Set([line, line.replace(ASKING, "").trim()])) {
    for (const read of READERS) {
      const command = read(phrase, known);
      if (command) return command;
    }
  }
  return undefined;
}
