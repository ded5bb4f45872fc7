/** A keeper has no switches, only a sheet with boxes to tick. */
import type { Condition, Effect } from "@casewright/schemas";
import { findRecord } from "../../draft";
import { parseMark } from "../../format";
import { nameOf, type Voice } from "../../prose";
import { pick } from "./draft";

export interface Tick {
  label: string;
  on: boolean;
}

/** The box that a mark stands for: a switch, a self switch or a state other than being open. */
export function tickLabel(voice: Voice, mark: string): string | undefined {
  const { id, word } = parseMark(mark);
  const table = findRecord(voice.scenario, id)?.table ?? "switches";
  const name = nameOf(voice.scenario, id);
  if (word === undefined) return table === "switches" ? name : undefined;
  if (table === "events") return `${name} ${word}`;
  const builtIn = word === "here" || (table === "items" && (word === "held" || word === "open"));
  const isThing = table === "items" || table === "npcs";
  return isThing && !builtIn ? `${name}${pick(voice, "：", ": ")}${word}` : undefined;
}

/** The mark that a condition tests or an effect sets, in any of its spellings. */
function markIn(form: Condition | Effect): { mark: string; on: boolean } | undefined {
  if (typeof form === "string") return { mark: form, on: true };
  if ("set_flag" in form) return { mark: form.set_flag, on: true };
  if ("unset" in form) return { mark: form.unset, on: false };
  if ("switch" in form) return { mark: form.switch, on: form.on ?? true };
  if ("event" in form) return { mark: `${form.event}:${form.slot}`, on: form.on ?? true };
  const inner = "not" in form ? markIn(form.not) : undefined;
  return inner && { ...inner, on: !inner.on };
}

export function tickIn(voice: Voice, form: Condition | Effect): Tick | undefined {
  const found = markIn(form);
  const label = found && tickLabel(voice, found.mark);
  return found && label !== undefined ? { label, on: found.on } : undefined;
}
