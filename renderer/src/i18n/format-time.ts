import type { Language } from "@casewright/schemas";

/** The time of day, with as much of the date as tells it from today. */
export function formatTime(time: number, language: Language): string {
  const [date, now] = [new Date(time), new Date()];
  return date.toLocaleString(language, {
    ...(date.getFullYear() !== now.getFullYear() && { year: "numeric" }),
    ...(date.toDateString() !== now.toDateString() && { month: "short", day: "numeric" }),
    hour: "2-digit",
    minute: "2-digit",
  });
}
