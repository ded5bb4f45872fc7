import { midnightsPassed, timeOfDay } from "../format";
import { joined, phrase, type Sentence, type Voice, words } from "./sentence";

function chineseNumeral(number: number): string {
  if (number > 99) return ` ${number} `;
  const [tens, ones] = [Math.floor(number / 10), number % 10].map(
    (digit) => " 一二三四五六七八九"[digit],
  );
  return (number < 10 ? `${ones}` : `${number < 20 ? "" : tens}十${ones}`).trim();
}

/** The time of day at a value of the clock, with the day once that is not the first. */
export function describeTime(voice: Voice, minutes: number): Sentence {
  const { clock_start } = voice.scenario;
  const start = typeof clock_start === "string" ? clock_start : undefined;
  const [time, day] = [timeOfDay(start, minutes), midnightsPassed(start, minutes) + 1];
  if (day < 2) return words(time);
  return phrase(voice, { zh: `第${chineseNumeral(day)}天 ${time}`, en: `day ${day}, ${time}` });
}

/** Such as `1 天 2 小时`. Up to two hours, plain minutes. */
export function describeDuration(voice: Voice, minutes: number): Sentence {
  const hours = minutes < 120 ? 0 : Math.floor(minutes / 60);
  const counts = [
    { count: Math.floor(hours / 24), zh: "天", en: "day" },
    { count: hours % 24, zh: "小时", en: "hour" },
    { count: minutes - hours * 60, zh: "分钟", en: "minute" },
  ];
  const parts = (minutes === 0 ? counts.slice(-1) : counts.filter(({ count }) => count !== 0)).map(
    ({ count, zh, en }) =>
      phrase(voice, { zh: `${count} ${zh}`, en: `${count} ${en}${count === 1 ? "" : "s"}` }),
  );
  return joined(parts, words(" "));
}
