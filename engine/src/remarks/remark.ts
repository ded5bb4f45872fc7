import type { Address, Localized, Walkthrough } from "@casewright/schemas";
import type { Cure } from "../cures";
import {
  describeAddress,
  describeCondition,
  listed,
  phrase,
  type Sentence,
  type Voice,
  words,
} from "../prose";
import type { Obstacle } from "../solver";

export interface Detail {
  sentence: Sentence;
  /** The field that it is about. */
  at?: Address;
}

/** One thing that the solver has to say, as a fellow author would say it. */
export interface Remark {
  kind:
    | "clear"
    | "cause"
    | "stuck"
    | "doomed"
    | "luck"
    | "ending"
    | "unreachable"
    | "unsettled"
    | "chance"
    | "simulated"
    | "assumes";
  /** A fault breaks the scenario; a risk may be meant. */
  tone: "fault" | "risk" | "good" | "plain";
  headline: Sentence;
  details: Detail[];
  walkthrough?: Walkthrough;
  /** The exit, action or page to mend. */
  at?: Address;
  /** What follows from it, and would be mended with it. */
  folded?: Remark[];
  cures?: Cure[];
}

export function stepCount(voice: Voice, { steps }: Walkthrough): Sentence {
  const count = steps.filter((step) => step.do !== "start").length;
  return phrase(
    voice,
    { zh: "（{0} 步）", en: count === 1 ? " ({0} step)" : " ({0} steps)" },
    words(count),
  );
}

export function obstacleDetails(
  voice: Voice,
  obstacles: Obstacle[] = [],
  wording: Localized,
): Detail[] {
  return obstacles.map(({ at, missing }) => {
    const conditions = listed(
      voice,
      missing.map((condition) => describeCondition(voice, condition)),
    );
    return { at, sentence: phrase(voice, wording, words(describeAddress(voice, at)), conditions) };
  });
}
