import type { Address, Path } from "@casewright/schemas";
import { recordAt, startsWith } from "../draft";
import { describeCondition, describeEffect, type Sentence, type Voice } from "../prose";
import { walkRecord } from "./walk/records";

/** The condition or effect that an address lies in, as a sentence; empty if it lies in neither. */
export function describeLogicAt(voice: Voice, at: Address): Sentence {
  let describe = (): Sentence => [];
  let negatedAt: Path | undefined;
  walkRecord(at.table, recordAt(voice.scenario, at), {
    effect({ value }, path) {
      if (startsWith(at.path, path)) describe = () => describeEffect(voice, value);
    },
    condition({ kind, value }, path) {
      // What stands directly under a `not` is told with it.
      if (!startsWith(at.path, path) || negatedAt?.length === path.length - 1) return;
      negatedAt = kind === "not" ? path : undefined;
      describe = () => describeCondition(voice, value);
    },
  });
  return describe();
}
