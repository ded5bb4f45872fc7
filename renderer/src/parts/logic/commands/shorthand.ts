/** Whole commands as they are said at the table and written in modules. */
import { clockValueAt, readTimeOfDay } from "@casewright/engine/format";
import { amountOf, formatDice, negated, parseDice, parseSanity } from "@casewright/engine/rules";
import { type Check, type Effect, Slot } from "@casewright/schemas";
import { groupCheck, opposingSkill } from "../group-checks";
import { bareLine, HP, LONGEST, MP, type Vocabulary } from "../vocabulary";

type Reader = (line: string, known: Vocabulary) => Effect | undefined;

const SANITY =
  /^(?:理智(?:检定|鉴定|判定|值|损失)?|(?:损失|失去|掉) ?(?:理智|san)值?|sc|san(?:ity)?(?: ?(?:check|roll|loss|值|检定))?)$/i;
const DAMAGE = /^(?:受到?)?(?:伤害|受伤|damage)$/i;
const HEALING = /^(?:治疗|回复|恢复|heal)$/i;
/** 受到 1d6 点伤害, 损失 1d3 点理智: the amount stands in the middle. */
const AMOUNT_INSIDE =
  /^(受到|损失|失去|扣除?|消耗|花费|回复|恢复|take|lose|spend|regain) ?((?:\d|d\d)(?:[\d+\-/ ]|d[\db])*) ?点?的? ?(\D+)$/i;

const wounds: Reader = (line) => {
  const [, verb, inner, noun] = AMOUNT_INSIDE.exec(line) ?? [];
  if (verb && inner && noun) {
    const sign = /回复|恢复|regain/i.test(verb) ? "+" : "-";
    const dice = parseDice(inner);
    const amount = dice && amountOf(sign === "-" ? negated(dice) : dice);
    if (amount === undefined) return SANITY.test(noun) ? sanityRoll(inner) : undefined;
    if (SANITY.test(noun)) return { resource: { san: amount } };
    if (MP.test(noun)) return { resource: { mp: amount } };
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
    if (MP.test(word)) return { resource: { mp: amountOf(dice) } };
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
  [
    /[须需]?要?(?:全部|人人|全员|都)[须需要]?(?:成功|通过)|\ball must (?:pass|succeed)\b/i,
    { by: "all" },
  ],
  [/(?:任[一意何]一?|有?一)人(?:成功|通过)(?:即可)?|\bany(?:one)? may pass\b/i, { by: "any" }],
  [/由?(?:数值)?最低(?:者|的人?)掷?|\blowest\b/i, { by: "lowest" }],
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

const PARTY =
  /^(?:全[员体队]|所有(?:调查员|人)|团[体队]|集体|大家|(?:everyone|party|group)\b)[ :,]*/i;
const EACH = /^(?:每[位个名]?(?:调查员|人)|各自|各人|each(?: investigator)?\b)[ :,]*/i;

function unopposed(line: string, known: Vocabulary): Check | undefined {
  let [rest, details] = [line, {}];
  for (const [word, meaning] of CHECK_WORDS) {
    if (word.test(rest)) details = { ...details, ...meaning };
    rest = rest.replace(new RegExp(word, "gi"), " ");
  }
  const isGroup = PARTY.test(tidied(rest));
  const names = isGroup
    ? tidied(tidied(rest).replace(PARTY, "").replace(ASKING, ""))
    : tidied(rest);
  const whole = known.skill(names);
  const skills = whole
    ? [whole]
    : names.split(/或者?|[/、|]| or /i).map((name) => known.skill(tidied(name)));
  if (!skills.every((skill) => skill !== undefined)) return undefined;
  const check = { skill: skills.length === 1 ? (skills[0] as string) : skills, ...details };
  return isGroup ? groupCheck(check) : check;
}

/** Each way to cut a text in two, without the space or the 的 between them. */
const cuts = (text: string) =>
  Array.from({ length: text.length }, (_, at): [string, string] => [
    text.slice(0, text.length - at).trim(),
    text.slice(text.length - at).replace(/^(?:的|'s)? ?/, ""),
  ]);

/** `看守`, `看守的聆听` or `60`. A name that no one has yet must stand apart, to be told from prose. */
function opponent(text: string, own: Check, known: Vocabulary): Check["against"] {
  const written = tidied(text.replace(/^ ?(?:检定|鉴定)|(?:检定|鉴定)$/g, ""));
  if (/^\d{1,3}$/.test(written)) return { value: Number(written) };
  const readings = cuts(written).flatMap(([name, rest]) => {
    const skill = rest ? known.skill(rest) : opposingSkill(own.skill);
    return skill && !known.skill(name) ? { name: name.replace(/的$|^the /i, ""), skill } : [];
  });
  for (const { name, skill } of readings) {
    const who = known.find("npcs", name);
    if (who !== undefined) return { who, skill };
  }
  const fresh = /^[ :]/.test(text) && readings.findLast(({ name }) => /^\p{L}{2,12}$/u.test(name));
  return fresh ? { who: known.make("npcs", fresh.name), skill: fresh.skill } : undefined;
}

export function readCheck(line: string, known: Vocabulary): Check | undefined {
  const [ours = "", theirs] = line.split(/对抗|對抗| (?:vs\.?|versus|against)(?= )/i);
  if (theirs === undefined) return unopposed(line, known);
  // 与看守进行力量对抗 names the other side first.
  const [, both] = /^[与和跟同] ?(.+)$/.exec(ours) ?? [];
  const sides = both
    ? cuts(both).map(([name, skill]) => [skill.replace(ASKING, ""), name.trim()])
    : [[ours, theirs]];
  for (const [own = "", other = ""] of sides) {
    const check = unopposed(own, known);
    const against = check && opponent(other, check, known);
    if (against) return { ...check, against };
  }
  return undefined;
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
  const skill = known.find("variables", name) === undefined && known.skill(name);
  if (skill && (operation === "add" || operation === "sub")) {
    return { skill: { id: skill, add: amountOf(operation === "sub" ? negated(dice) : dice) } };
  }
  const isNew = NEW_VARIABLE.test(line) && !skill;
  const id = known.find("variables", name) ?? (isNew ? known.make("variables", name) : undefined);
  return id === undefined ? undefined : { variable: { id, [operation]: amountOf(dice) } };
};

/** `看守 生命-3`, `看守受到1d6点伤害`. */
const woundsOf: Reader = (line, known) => {
  if (!/\d/.test(line)) return undefined;
  for (const [name, rest] of cuts(line)) {
    const change = wounds(rest, known);
    const hp = typeof change === "object" && "resource" in change ? change.resource.hp : undefined;
    const who = hp === undefined ? undefined : known.find("npcs", name);
    if (who !== undefined) return { resource: { who, hp } };
  }
  return undefined;
};

const WAITING =
  /^(?:等待?[到至]|睡[到至]|休息[到至]|时间来?到|(?:wait|sleep|rest) (?:until|till) ) ?:? ?(.+)$/i;

const wait: Reader = (line, { clock }) => {
  const [, written = ""] = WAITING.exec(line) ?? [];
  const time = readTimeOfDay(written);
  if (time) return { wait: time };
  // On a named day the time comes only once, and the clock must not turn back to it.
  const minutes = clockValueAt(clock?.start, written);
  if (!clock || minutes === undefined) return undefined;
  const { id } = clock;
  return { if: { clock: { id, lt: minutes } }, then: [{ variable: { id, set: minutes } }] };
};

const revive: Reader = (line) => {
  const found = /^(?:救醒|复活|revive)(?:倒下的)?(?:同伴|队友)? ?([1-9]\d?)?$/i.exec(line);
  return found ? { revive: Number(found[1] ?? 1) } : undefined;
};

const fight: Reader = (line, known) => {
  const [, name = ""] = /^[与和跟同] ?(.+?) ?(?:开战|战斗|交战|动手|进入战斗)$/.exec(line) ?? [];
  const id = name ? known.find("npcs", name) : undefined;
  return id === undefined ? undefined : `${id}:hostile`;
};

/** `全员 sc 1/1d6`, `每人 敏捷`. A check for 全员 is read as one roll of the party before this. */
const each: Reader = (line, known) => {
  const rest = line.replace(EACH, "").replace(PARTY, "");
  const command = rest === line ? undefined : shorthandCommand(rest, known);
  return command === undefined ? undefined : { each: [command] };
};

const READERS = [wounds, check, each, woundsOf, wait, revive, fight, selfSwitch, variable];
const ASKING =
  /^(?:请|需要?|要求|可以?)?(?:调查员们?|玩家们?)?(?:进行|过|做|掷|投|骰|make|roll )?(?:一[次个下]| ?an? )?/i;

/** `sc 1/1d6`, `理智检定（0/1D3）`, `困难侦查`, `侦查或聆听`, `全员 聆听`, `力量对抗 看守`, `好感度+1`, `等到 08:00`. */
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
