/** Reads the `.st` command with which players give a dice bot their character. */
import { MAX_SAN } from "@casewright/schemas";
import { addTo } from "../collections";
import { baseSkill, skillKey, standardSkill } from "../rules";

/** No investigator comes near it, so a greater value is a slip of the finger. */
export const MAX_SKILL = 200;

export interface Reading {
  /** As the line spells it. */
  name: string;
  value: number;
}

export interface Stat {
  kind: "hp" | "san" | "mp" | "standard" | "custom";
  /** `hp`, `san`, `mp` or a skill's key. */
  key: string;
  /** Each different value that the line gives it. Several are a conflict; a bot keeps the last. */
  readings: Reading[];
}

export interface Leftover {
  text: string;
  /** `formula`: dice, a change or a fraction. `unused`: a figure that play has no use for. */
  reason: "unreadable" | "formula" | "range" | "unused";
}

export interface StLine {
  name?: string;
  stats: Stat[];
  leftovers: Leftover[];
}

const keysOf = (names: string) => new Set(names.split(" ").map(skillKey));
const HP_NAMES = keysOf("hp hitpoints 生命 生命值 体力 體力 耐久 耐久值 血量");
const SAN_NAMES = keysOf("san sanity san值 理智 理智值");
const MP_NAMES = keysOf("mp magicpoints 魔法 魔法值 魔法点 魔力 魔力值");
const UNUSED_NAMES = keysOf(
  "db damagebonus 伤害加值 傷害加值 build 体格 體格 " +
    "mov move 移动 移動 移动力 移動力 age 年龄 年齡 护甲 護甲 hpmax maxhp mpmax sanmax " +
    "armor armour 生命上限 生命值上限 最大生命值 理智上限 理智值上限 魔法上限 魔法值上限 重伤 " +
    "时代 時代 年代 era 性别 性別 sex gender 职业 職業 occupation 身高 height 体重 體重 weight " +
    "现金 現金 cash 资产 資產 消费水平 住地 故乡 出生地 生日 玩家 身体状态 精神状态 技能点 职业点 兴趣点",
);

export function identify(name: string): Pick<Stat, "kind" | "key"> {
  const key = skillKey(name);
  if (HP_NAMES.has(key)) return { kind: "hp", key: "hp" };
  if (SAN_NAMES.has(key)) return { kind: "san", key: "san" };
  if (MP_NAMES.has(key)) return { kind: "mp", key: "mp" };
  return { kind: standardSkill(name) ? "standard" : "custom", key };
}

const isKnown = (name: string) => identify(name).kind !== "custom" || !!baseSkill(name);
export const isFigure = (name: string) => isKnown(name) || UNUSED_NAMES.has(skillKey(name));

const COMMAND = /^\s*[.。!/]\s*st(?!r\s*[:=]?\s*\d|ealth|rength)\s*/i;
const TERM = String.raw`(?:\d*d\d+|\d+(?:\.\d+)?)`;
const UNIT = String.raw`年代|[岁歲]|(?:s|cm|kg)(?=$|[^a-z\d:=\s(]|\s+[^\d\s:=])`;
/** A number or a formula. A bare `d6` counts only after a sign, since a name may end in d, as `Sword20` does. */
const VALUE = new RegExp(
  String.raw`((?:[+-] ?${TERM}|\d+d\d+|\d+(?:\.\d+)?)(?:[+*/-]${TERM})*(?:%|${UNIT})?)`,
  "i",
);
/** Sheets print `45/22/9` and `11/11`: the first number is the value. */
const PLAIN_VALUE = /^(\d+)(?:\/\d+)*%?$/;
/** Whatever no skill has in its name. */
const SEPARATOR = /[^\p{L}\p{N}\p{M} :=()[\]【】〔〕'’·・/.-]/u;
/** A bot's own formula, such as `&左轮=1D10`. */
const COMPUTED = /(&[^\s:=&]+[:=][^\s&]*)/;
const NAME_FIELD = /(?:^|\s)(?:姓名|名字|name)[:=]\s*([^\s\d,;|]+)(?=$|[\s,;|])/i;

export function parseSt(text: string): StLine {
  const lines = text
    .normalize("NFKC")
    .replace(/[\u200b\u2060\ufeff]/g, "")
    .replace(/[‐–—−]/g, "-")
    .split(/[\r\n]+/);
  const leftovers: Leftover[] = [];
  const readings = new Map<string, Reading[]>();
  let name: string | undefined;

  for (const line of lines) {
    const command = line.replace(COMMAND, "").trim();
    const rename = /^[.。]nn\s+(.+)/i.exec(command)?.[1];
    if (!rename && command === line.trim() && /^[.。]/.test(command)) {
      leftovers.push({ text: command, reason: "unreadable" });
      continue;
    }
    const [owner, body] = rename ? [rename, ""] : splitOwner(command);
    if (owner && name !== undefined && owner !== name) {
      // A second character's values must not be mixed into the first one's.
      leftovers.push({ text: command, reason: "unreadable" });
      continue;
    }
    name ??= owner;
    for (const piece of piecesOf(body)) {
      if ("reason" in piece) leftovers.push(piece);
      else addTo(readings, identify(piece.name).key, piece);
    }
  }

  const stats = [...readings.values()].map((all): Stat => {
    const lastOfEach = new Map<number, Reading>();
    for (const reading of all) {
      lastOfEach.delete(reading.value);
      lastOfEach.set(reading.value, reading);
    }
    return { ...identify(all[0]?.name ?? ""), readings: [...lastOfEach.values()] };
  });
  return { ...(name && { name }), stats, leftovers };
}

/** `林晚-锁匠45` names its character; `hp-3` and `力量50 Self-defence 30` do not. */
function splitOwner(command: string): [owner: string | undefined, body: string] {
  const field = NAME_FIELD.exec(command);
  if (field) return [field[1], command.replace(NAME_FIELD, " ")];
  const match = /^(.*?[^-\s])\s*-+\s*(?!d?\d)([^-\s\d][^-\d]*(?:-?\d.*)?)$/is.exec(
    command.slice(0, 200),
  );
  if (!match?.[1] || !match[2]) return splitLeadingName(command);
  const hasStats = piecesOf(match[1]).some((piece) => "name" in piece && isKnown(piece.name));
  return hasStats ? splitLeadingName(command) : [match[1], match[2] + command.slice(200)];
}

/** `沈秋 力量60` and `Harriet STR 60` name their character; `Spot Hidden 45` and `格斗 斗殴50` do not. */
function splitLeadingName(command: string): [owner: string | undefined, body: string] {
  const labelOf = (text: string) => text.replace(/[\s:=]+$/, "");
  const [head = "", value] = command.slice(0, 200).split(VALUE);
  if (value === undefined || isFigure(labelOf(head))) return [undefined, command];
  for (const { 0: gap, index } of head.matchAll(/[\s,;|、?!~_*#]+/g)) {
    const [owner, label] = [head.slice(0, index), labelOf(head.slice(index + gap.length))];
    if (!/^\p{L}[^(:=]*$/u.test(owner) || isFigure(owner)) break;
    // The name of a custom skill may have several words, unless it is Chinese.
    if (isFigure(label) || /^\p{Script=Han}\S*$/u.test(label)) {
      return [owner, command.slice(index + gap.length)];
    }
  }
  const [owner, figure] = splitGlued(labelOf(head));
  return owner && /^\p{L}+$/u.test(owner) && figure
    ? [owner, command.slice(command.indexOf(owner) + owner.length)]
    : [undefined, command];
}

/** A characteristic with other words run into it, as in `周明力量`. No skill's name ends in one. */
function splitGlued(label: string): string[] {
  const [, words, figure] =
    /^(.*\p{Script=Han})(力量|体质|體質|敏捷|外貌|str|hp)$/iu.exec(label) ?? [];
  return words && figure && !isFigure(label) ? [words, figure] : [label];
}

function piecesOf(body: string): (Reading | Leftover)[] {
  return body.split(COMPUTED).flatMap((part, position) => {
    if (position % 2 === 0) return pairsIn(part);
    const isUnused = UNUSED_NAMES.has(skillKey(part.slice(1).split(/[:=]/)[0] ?? ""));
    return { text: part, reason: isUnused ? "unused" : "formula" } as const;
  });
}

function pairsIn(text: string): (Reading | Leftover)[] {
  const parts = text.split(VALUE);
  const pieces: (Reading | Leftover)[] = [];
  for (let position = 0; position < parts.length; position += 2) {
    const [before = "", value, after = ""] = parts.slice(position, position + 3);
    const phrases = before.split(SEPARATOR).flatMap(splitChinese).flatMap(splitGlued);
    const label = value === undefined ? "" : (phrases.pop() ?? "");
    for (const stray of phrases) {
      if (/[^\s:=]/.test(stray)) pieces.push({ text: stray.trim(), reason: "unreadable" });
    }
    if (value === undefined) break;
    if (position + 3 < parts.length && isPartOfName(label, value, after)) {
      parts[position + 2] = label + value + after;
    } else pieces.push(readPair(label, value));
  }
  return pieces;
}

/** The digits of `技能1:40`, `M1911:30` and `点38左轮45` are no values. */
function isPartOfName(before: string, digits: string, after: string): boolean {
  if (!/^\d+$/.test(digits) || before.length > 30 || /[\s:=]$/.test(before)) return false;
  const rest = after.replace(/\s*[:=]?\s*$/, "");
  const isLabelled = /[:=]\s*$/.test(after);
  if (rest === "") return isLabelled;
  // A family's rows are numbered, as in `外语1:拉丁语40`.
  if (/^[(:]/.test(rest)) return !!baseSkill(before + digits + rest);
  if (isFigure(before) || isFigure(rest) || !/^\p{L}+$/u.test(rest)) return false;
  return isLabelled || before.length < 2;
}

/** Chinese names hold no spaces, so words before one are not part of it. */
function splitChinese(phrase: string): string[] {
  const words = phrase.trim().split(/\s+/);
  const last = words.at(-1) ?? "";
  const gap = /\s$/.test(phrase) ? " " : "";
  if (words.length < 2 || /[(:]$/.test(words.at(-2) ?? "")) return [phrase.trim() + gap];
  // Nor does a name run on from Chinese words into English ones, or from a field with its text.
  const end = words.findLastIndex((word) => /\p{Script=Han}|:[^:]/u.test(word));
  const start = /^\p{Script=Han}/u.test(last) || end === words.length - 1 ? -1 : end + 1;
  return isKnown(phrase) || /^[:=(]/.test(words.at(start) ?? "")
    ? [phrase.trim() + gap]
    : [words.slice(0, start).join(" "), words.slice(start).join(" ") + gap];
}

/** A few words, and perhaps a specialisation. One letter alone is the stump of something else. */
const CUSTOM_NAME = /^(?=.{2,40}$)[\p{L}\d][^():=]*(?::\s*[^():=]+|\([^():=]+\))?$/u;

function readPair(label: string, written: string): Reading | Leftover {
  const name = label.replace(/^[\s:=-]+/, "").replace(/(?<![\s:=])[\s:=]+$/, "");
  const leftover = (reason: Leftover["reason"]) => ({ text: (label + written).trim(), reason });
  if (UNUSED_NAMES.has(skillKey(name.split(":")[0] ?? ""))) return leftover("unused");
  if (!isKnown(name) && !(/\p{L}/u.test(name) && CUSTOM_NAME.test(name))) {
    return leftover("unreadable");
  }
  const digits = PLAIN_VALUE.exec(written)?.[1];
  if (digits === undefined) return leftover("formula");
  const value = Number(digits);
  const { kind } = identify(name);
  const least = kind === "hp" || kind === "san" ? 1 : 0;
  const most = kind === "san" ? MAX_SAN : MAX_SKILL;
  return value < least || value > most ? leftover("range") : { name, value };
}
