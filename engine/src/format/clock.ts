/** The clock counts minutes from the start, but authors and players think in times of day. */

const DAY = 24 * 60;

function minutesOf(time = "0:00"): number {
  const [hours = 0, minutes = 0] = time.split(":").map(Number);
  return hours * 60 + minutes;
}

export function timeOfDay(clockStart: string | undefined, minutesPassed: number): string {
  const now = (((minutesOf(clockStart) + minutesPassed) % DAY) + DAY) % DAY;
  return [Math.floor(now / 60), now % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

export const midnightsPassed = (clockStart: string | undefined, minutesPassed: number) =>
  Math.floor(((minutesOf(clockStart) % DAY) + minutesPassed) / DAY);

/**
 * The clock's value when it first shows that time, or undefined if the text is no time. A time
 * before the start is the next day's, and the hours may run on past 24, as in `25:30`.
 */
export function clockValueAt(clockStart: string | undefined, text: string): number | undefined {
  const time = text.normalize("NFKC").replace(/\s/g, "");
  if (!/^([0-3]?\d|4[0-7]):[0-5]\d$/.test(time)) return undefined;
  const ahead = minutesOf(time) - (minutesOf(clockStart) % DAY);
  return Number.isNaN(ahead) ? undefined : ahead < 0 ? ahead + DAY : ahead;
}
