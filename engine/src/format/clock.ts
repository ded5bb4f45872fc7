/** The clock counts minutes from the start, but authors and players think in times of day. */

import type { Language } from "@casewright/schemas";

export const DAY = 24 * 60;

/** Minutes less any whole days, and never negative. */
export const roundTheDay = (minutes: number) => ((minutes % DAY) + DAY) % DAY;

export function minutesOf(time = "0:00"): number {
  const colon = time.indexOf(":");
  return colon < 0
    ? Number(time) * 60
    : Number(time.slice(0, colon)) * 60 + Number(time.slice(colon + 1));
}

const twoDigits = (part: number) => (part < 10 ? `0${part}` : `${part}`);

export function timeOfDay(clockStart: string | undefined, minutesPassed: number): string {
  const now = roundTheDay(minutesOf(clockStart) + minutesPassed);
  return `${twoDigits(Math.floor(now / 60))}:${twoDigits(now % 60)}`;
}

export const midnightsPassed = (clockStart: string | undefined, minutesPassed: number) =>
  Math.floor(((minutesOf(clockStart) % DAY) + minutesPassed) / DAY);

function chineseNumeral(number: number): string {
  if (number > 99) return ` ${number} `;
  const [tens, ones] = [Math.floor(number / 10), number % 10].map(
    (digit) => " 一二三四五六七八九"[digit],
  );
  return (number < 10 ? `${ones}` : `${number < 20 ? "" : tens}十${ones}`).trim();
}

/** From 1: `第二天`. */
export const dayName = (day: number, language: Language) =>
  language === "zh" ? `第${chineseNumeral(day)}天` : `day ${day}`;

/**
 * The one way to show a value of the clock: `第二天 22:00`. The first day goes without saying, unless
 * `everyDay` asks for it. `clockValueAt` reads it back.
 */
export function timeText(
  clockStart: string | undefined,
  minutesPassed: number,
  language: Language,
  everyDay = false,
): string {
  const time = timeOfDay(clockStart, minutesPassed);
  const day = midnightsPassed(clockStart, minutesPassed) + 1;
  if (day < (everyDay ? 1 : 2)) return time;
  return `${dayName(day, language)}${language === "zh" ? "" : ","} ${time}`;
}
