import type { Scenario } from "@casewright/schemas";

/** Fields that only reach the eye. */
const COSMETIC = new Set([
  "layout",
  "keeper",
  "author",
  "intro",
  "clock_start",
  "title",
  "name",
  "description",
  "text",
  "image",
  "refusal",
  "prompt",
  "ready_when",
  "secret",
]);
/** Fields that name an effect's form, but whose value only reaches the eye. */
const SPOKEN = new Set(["say", "note", "show", "ask"]);

/** Whether a verdict on one scenario holds for the other, addresses and walkthroughs included. */
export const playsTheSame = (a: Scenario, b: Scenario): boolean => alike(a, b, "");

function alike(a: unknown, b: unknown, field: string): boolean {
  if (a === b) return true;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b)
    return SPOKEN.has(field) && typeof a === typeof b;
  // The keys of a sheet are the author's words, not fields.
  if (field === "skills") return JSON.stringify(a) === JSON.stringify(b);
  if (Array.isArray(a))
    return (
      Array.isArray(b) && a.length === b.length && a.every((each, at) => alike(each, b[at], ""))
    );
  return Object.keys({ ...a, ...b }).every(
    (key) => COSMETIC.has(key) || alike(Reflect.get(a, key), Reflect.get(b, key), key),
  );
}
