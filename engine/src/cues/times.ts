import { narrow } from "./narrow";

const NUMBER = "[\\d一二两三四五六七八九十廿]{1,4}";
const DAY = String.raw`第 ?(?<day>${NUMBER}) ?[天日夜晚]|day ?(?<dayInEnglish>\d+)|(?:\d{4} ?年 ?)?${NUMBER} ?月 ?初?${NUMBER} ?[日号]?|\d{4} ?年(?:${NUMBER}月)?|\d{4}[./-]\d\d?[./-]\d\d?`;
const PART =
  "(?<part>凌晨|清[早晨]|早[上晨]|上午|中午|午[后後]|下午|傍晚|晚上?|[深午半]?夜[里裡间]?)";
const CLOCK = String.raw`(?<hour>${NUMBER}) ?(?::(?<minute>[0-5]\d)|[点點时時](?:(?<half>半)|(?<past>${NUMBER})分)?(?=[\s,:-]|$))`;
const DATED = new RegExp(String.raw`^\s*(?:${DAY})?[ ,]*${PART}? ?(?:${CLOCK})?`, "i");

function numberOf(written: string): number {
  const [tens, units] = written.replace("两", "二").replace("廿", "二十").split("十");
  const digit = (text = "") => Number(text) || "一二三四五六七八九".indexOf(text || "-") + 1;
  return units === undefined ? digit(tens) : (digit(tens) || 1) * 10 + digit(units);
}

export interface FoundTime {
  /** Where the words for it end. */
  to: number;
  /** From 1, if the line counts days. A date in the calendar gives none. */
  day?: number;
  /** Such as `22:30`. */
  time?: string;
}

/** The date or the time with which a line begins, as in a timeline. */
export function timeIn(line: string): FoundTime | undefined {
  const match = DATED.exec(narrow(line));
  const { day, dayInEnglish, part = "", hour, minute, half, past } = match?.groups ?? {};
  if (!match || match[0].trim() === part) return undefined;
  const found: FoundTime = { to: match[0].trimEnd().length };
  const counted = day ?? dayInEnglish;
  if (counted) found.day = numberOf(counted);
  if (!hour) return found;
  let hours = numberOf(hour);
  if (hours > 24) return undefined;
  const atNight = /[晚夜]/.test(part);
  if (/下午|午[后後]/.test(part) ? hours < 12 : atNight && hours > 4 && hours <= 12) hours += 12;
  const minutes = half ? 30 : numberOf(minute ?? past ?? "0");
  return { ...found, time: [hours % 24, minutes].map((n) => `${n}`.padStart(2, "0")).join(":") };
}
