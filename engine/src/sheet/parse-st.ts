/** Reads the `.st` command with which players give a dice bot their character. */
import { MAX_SAN } from "@casewright/schemas";
import { addTo, skillKey, standardSkill } from "../rules";

export const MAX_SKILL = 999;

export interface Reading {
  /** As the line spells it. */
  name: string;
  value: number;
}

export interface Stat {
  kind: "hp" | "san" | "standard" | "custom";
  /** `hp`, `san` or a skill's key. */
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
const UNUSED_NAMES = keysOf(
  "mp magicpoints 魔法 魔法值 魔力 db damagebonus 伤害加值 傷害加值 build 体格 體格 " +
    "mov move 移动 移動 移动力 移動力 age 年龄 年齡 护甲 護甲 hpmax maxhp mpmax sanmax",
);

function identify(name: string): Pick<Stat, "kind" | "key"> {
  const key = skillKey(name);
  if (HP_NAMES.has(key)) return { kind: "hp", key: "hp" };
  if (SAN_NAMES.has(key)) return { kind: "san", key: "san" };
  return { kind: standardSkill(name) ? "standard" : "custom", key };
}

const isKnown = (name: string) => identify(name).kind !== "custom";

const COMMAND = /^\s*[.。!/]\s*st(?!r\s*[:=]?\s*\d|ealth|rength)\s*/i;
const TERM = String.raw`(?:\d*d\d+|\d+(?:\.\d+)?)`;
/** A number or a formula. A bare `d6` counts only after a sign, since a name may end in d, as `Sword20` does. */
const VALUE = new RegExp(
  String.raw`((?:[+-] ?${TERM}|\d+d\d+|\d+(?:\.\d+)?)(?:[+*/-]${TERM})*%?)`,
  "i",
);
/** Sheets print `45/22/9` and `11/11`: the first number is the value. */
const PLAIN_VALUE = /^(\d+)(?:\/\d+)*%?$/;
const SEPARATOR = /[,;|、。]/;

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
  const isFigure = (name: string) => isKnown(name) || UNUSED_NAMES.has(skillKey(name));
  const [head = "", value] = command.slice(0, 200).split(VALUE);
  if (value === undefined || isFigure(labelOf(head))) return [undefined, command];
  for (const { 0: gap, index } of head.matchAll(/[\s,;|、]+/g)) {
    const [owner, label] = [head.slice(0, index), labelOf(head.slice(index + gap.length))];
    if (!/^\p{L}[^(:=]*$/u.test(owner) || isFigure(owner)) break;
    // The name of a custom skill may have several words, unless it is Chinese.
    if (isFigure(label) || /^\p{Script=Han}\S*$/u.test(label)) {
      return [owner, command.slice(index + gap.length)];
    }
  }
  return [undefined, command];
}

function piecesOf(body: string): (Reading | Leftover)[] {
  const parts = body.split(VALUE);
  const pieces: (Reading | Leftover)[] = [];
  for (let position = 0; position < parts.length; position += 2) {
    const phrases = (parts[position] ?? "").split(SEPARATOR).flatMap(splitChinese);
    const value = parts[position + 1];
    const label = value === undefined ? "" : (phrases.pop() ?? "");
    for (const stray of phrases) {
      if (/[^\s:=]/.test(stray)) pieces.push({ text: stray.trim(), reason: "unreadable" });
    }
    if (value !== undefined) pieces.push(readPair(label, value));
  }
  return pieces;
}

/** Chinese names hold no spaces, so words before one are not part of it. */
function splitChinese(phrase: string): string[] {
  const words = phrase.trim().split(/\s+/);
  const last = words.at(-1) ?? "";
  return words.length > 1 && /^\p{Script=Han}/u.test(last) && !/[(:]/.test(words.at(-2) ?? "")
    ? [words.slice(0, -1).join(" "), last]
    : [phrase];
}

function readPair(label: string, written: string): Reading | Leftover {
  const name = label.replace(/^[\s&:=-]+/, "").replace(/(?<![\s:=])[\s:=]+$/, "");
  const leftover = (reason: Leftover["reason"]) => ({ text: (label + written).trim(), reason });
  if (!/\p{L}/u.test(name)) return leftover("unreadable");
  if (UNUSED_NAMES.has(skillKey(name))) return leftover("unused");
  const digits = PLAIN_VALUE.exec(written)?.[1];
  if (digits === undefined) return leftover("formula");
  const value = Number(digits);
  const { kind } = identify(name);
  const least = kind === "hp" || kind === "san" ? 1 : 0;
  const most = kind === "san" ? MAX_SAN : MAX_SKILL;
  return value < least || value > most ? leftover("range") : { name, value };
}
