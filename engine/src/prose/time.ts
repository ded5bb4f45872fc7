import { timeText } from "../format";
import { joined, phrase, type Sentence, type Voice, words } from "./sentence";

/** The time of day at a value of the clock, with the day once that is not the first. */
export function describeTime(voice: Voice, minutes: number): Sentence {
  const { clock_start } = voice.scenario;
  const start = typeof clock_start === "string" ? clock_start : undefined;
  return words(timeText(start, minutes, voice.language));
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
