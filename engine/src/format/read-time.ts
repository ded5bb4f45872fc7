/** The one reader of times as people write them: `22:00`, `第二天 22:00`, `次日早上八点半`, `day 2, 10 pm`. */
import { minutesOf, timeOfDay, DAY as WHOLE_DAY } from "./clock";
import { narrow } from "./narrow";

const NUMBER = "[\\d零一二两兩三四五六七八九十廿]{1,4}";
const DAY = String.raw`第 ?(?<day>${NUMBER}) ?[天日夜晚]|(?<next>[次翌隔][日天]|next day)|day ?(?<dayInEnglish>\d+)|(?:\d{4} ?年 ?)?${NUMBER} ?月 ?初?${NUMBER} ?[日号]?|\d{4} ?年(?:${NUMBER}月)?|\d{4}[./-]\d\d?[./-]\d\d?`;
const PART =
  "(?<part>凌晨|清[早晨]|早[上晨]|上午|中午|午[后後]|下午|傍晚|晚上?|[深午半]?夜[里裡间]?)";
const CLOCK = String.raw`(?<hour>${NUMBER}) ?(?::(?<minute>[0-5]\d)|[点點时時](?:(?<half>半)|(?<past>${NUMBER})分?|[整钟鐘])?(?=[\s,:-]|$)|(?=[ap]\.?m\b))(?: ?(?<meridiem>[ap])\.?m\b\.?)?`;
const DATED = new RegExp(String.raw`^\s*(?:${DAY})?[ ,]*${PART}? ?(?:${CLOCK})?`, "i");

function numberOf(written: string): number {
  const [tens, units] = written
    .replace(/[两兩]/, "二")
    .replace(/^零(?=.)/, "")
    .replace("廿", "二十")
    .split("十");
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

/** The hour counted from the midnight before, so that the small hours of a night are past 24. */
function hourOf(written: number, part: string, meridiem = ""): number {
  if (written > 12) return written;
  if (meridiem) return (written % 12) + (/p/i.test(meridiem) ? 12 : 0);
  if (/[晚夜]/.test(part)) return written + (written > 4 ? 12 : 24);
  if (/下午|午[后後]/.test(part) || (part === "中午" && written < 3)) return (written % 12) + 12;
  return part === "凌晨" ? written % 12 : written;
}

/** Minutes from the midnight that began the day. They may run on past the next, as in `25:30`. */
function match(line: string): { to: number; day?: number; minutes?: number } | undefined {
  const found = DATED.exec(narrow(line));
  const {
    day,
    next,
    dayInEnglish,
    part = "",
    hour,
    minute,
    half,
    past,
    meridiem,
  } = found?.groups ?? {};
  if (!found || found[0].trim() === part) return undefined;
  const counted = next ? "2" : (day ?? dayInEnglish);
  const dated = { to: found[0].trimEnd().length, ...(counted && { day: numberOf(counted) }) };
  if (!hour) return dated;
  const hours = hourOf(numberOf(hour), part, meridiem);
  const minutes = half ? 30 : numberOf(minute ?? past ?? "0");
  if (numberOf(hour) > (minute ? 47 : 24) || minutes > 59) return undefined;
  return { ...dated, minutes: hours * 60 + minutes };
}

/** The date or the time with which a line begins, as in a timeline. */
export function timeIn(line: string): FoundTime | undefined {
  const { minutes, ...found } = match(line) ?? { to: 0 };
  if (minutes === undefined) return found.to > 0 ? found : undefined;
  const day = found.day && found.day + Math.floor(minutes / WHOLE_DAY);
  return { to: found.to, ...(day && { day }), time: timeOfDay(undefined, minutes) };
}

function wholeTime(text: string) {
  const plain = narrow(text).trim().replace(/\s+/g, " ").replace(/ ?: ?/, ":");
  const { to, day, minutes } = match(plain) ?? {};
  return to === plain.length && minutes !== undefined ? { day, minutes } : undefined;
}

/** A typed time that names no day, as `hours`, `wait` and `daily` hold it: `晚上十点` is `22:00`. */
export function readTimeOfDay(text: string): string | undefined {
  const time = wholeTime(text);
  return time && time.day === undefined ? timeOfDay(undefined, time.minutes) : undefined;
}

/**
 * The clock's value at a typed time, or undefined if the text is no time or is before the start.
 * With no day named, it is the first time that the clock shows it.
 */
export function clockValueAt(clockStart: string | undefined, text: string): number | undefined {
  const time = wholeTime(text);
  if (!time) return undefined;
  const ahead = time.minutes - (minutesOf(clockStart) % WHOLE_DAY);
  const days = time.day === undefined ? Number(ahead < 0) : time.day - 1;
  const value = ahead + days * WHOLE_DAY;
  return value >= 0 ? value : undefined;
}
