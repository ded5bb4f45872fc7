/** A simulation in words, as a fellow author would put it. */
import { addressOfId, findRecord } from "../draft";
import { endingsOf } from "../program";
import {
  describeDuration,
  listed,
  mention,
  phrase,
  type Sentence,
  type Voice,
  words,
} from "../prose";
import type { Remark } from "../remarks";
import type { Comparison, Finding } from "./findings";
import type { Simulation } from "./tally";

export interface SimulationRemark extends Remark {
  /** The number of a game that shows it. */
  example?: number;
}

/** Never 0% for what happened, nor 100% for what did not always. */
export function percent(share: number): string {
  if (share > 0 && share < 0.01) return "<1%";
  return share > 0.99 && share < 1 ? ">99%" : `${Math.round(share * 100)}%`;
}

/** `dead` and `insane` have a name even where the scenario does not declare them. */
export function simulatedName(voice: Voice, id: string): Sentence {
  const builtIn =
    !findRecord(voice.scenario, id) &&
    endingsOf({ ...voice.scenario, language: voice.language }).find((ending) => ending.id === id);
  return builtIn ? words(builtIn.title) : mention(voice, id);
}

const named = (voice: Voice, id: string) =>
  phrase(voice, { zh: "「{0}」", en: "“{0}”" }, simulatedName(voice, id));

const MOST_NAMED = 8;

function names(voice: Voice, ids: string[]): Sentence {
  const first = listed(
    voice,
    ids.slice(0, MOST_NAMED).map((id) => named(voice, id)),
  );
  if (ids.length <= MOST_NAMED) return first;
  return phrase(
    voice,
    { zh: "{0}，另有 {1} 项", en: "{0}, and {1} more" },
    first,
    words(ids.length - MOST_NAMED),
  );
}

function lengthOf(voice: Voice, { steps, minutes }: Simulation): Sentence {
  const range = [words(steps.low), words(steps.high)] as const;
  if (!minutes?.median)
    return phrase(
      voice,
      { zh: "多数桌走 {0} 到 {1} 步", en: "Most tables take {0} to {1} steps" },
      ...range,
    );
  return phrase(
    voice,
    {
      zh: "多数桌走 {0} 到 {1} 步，故事里通常过去 {2}",
      en: "Most tables take {0} to {1} steps, and typically {2} pass in the story",
    },
    ...range,
    describeDuration(voice, Math.max(0, minutes.median)),
  );
}

function remarkOn(voice: Voice, finding: Finding): Pick<Remark, "tone" | "headline" | "at"> {
  const share = words(percent(finding.share));
  switch (finding.kind) {
    case "wins":
      return {
        tone: finding.share >= 0.5 ? "good" : "risk",
        headline: phrase(
          voice,
          { zh: "{0} 的桌走到了好结局", en: "{0} of tables reach a good ending" },
          share,
        ),
      };
    case "bottleneck": {
      const wins = voice.scenario.endings?.filter(({ win }) => win).length;
      const needy =
        finding.endings.length === wins
          ? phrase(voice, { zh: "好结局", en: "a good ending" })
          : names(voice, finding.endings);
      const wording =
        finding.share === 0
          ? ({
              zh: "没有一桌找到{1}（{0}），而{2}需要它",
              en: "No table finds {1} ({0}), and it is needed for {2}",
            } as const)
          : ({
              zh: "只有 {0} 的桌找到了{1}，而{2}需要它",
              en: "Only {0} of tables find {1}, and it is needed for {2}",
            } as const);
      return {
        tone: "risk",
        at: addressOfId(voice.scenario, finding.fact),
        headline: phrase(voice, wording, share, named(voice, finding.fact), needy),
      };
    }
    case "unfinished":
      return {
        tone: finding.share > 0.2 ? "fault" : "risk",
        at: addressOfId(voice.scenario, finding.at),
        headline: phrase(
          voice,
          {
            zh: "{0} 的桌没有走到任何结局，最常停在{1}",
            en: "{0} of tables reach no ending, and most often give up at {1}",
          },
          share,
          named(voice, finding.at),
        ),
      };
    case "defeat":
      return {
        tone: "plain",
        at: addressOfId(voice.scenario, finding.ending),
        headline: phrase(
          voice,
          { zh: "{0} 的桌以{1}收场，最常在{2}", en: "{0} of tables end in {1}, most often at {2}" },
          share,
          named(voice, finding.ending),
          named(voice, finding.at),
        ),
      };
    case "deadly":
      return {
        tone: finding.share > 0.3 ? "risk" : "plain",
        at: addressOfId(voice.scenario, finding.at),
        headline: phrase(
          voice,
          {
            zh: "{1}最凶险：{0} 的桌有人在那里倒下或发疯",
            en: "{1} is the deadliest place: at {0} of tables someone falls or goes mad there",
          },
          share,
          named(voice, finding.at),
        ),
      };
    case "unseen":
      return {
        tone: "plain",
        headline: phrase(
          voice,
          { zh: "几乎没有一桌玩到{0}", en: "Hardly any table gets to {0}" },
          names(voice, finding.ids),
        ),
      };
  }
}

export function simulationRemarks(voice: Voice, simulation: Simulation): SimulationRemark[] {
  const remarks = simulation.findings.map(
    (finding): SimulationRemark => ({
      kind: "simulated",
      details: [],
      example: finding.example,
      ...remarkOn(voice, finding),
    }),
  );
  return [
    ...remarks,
    { kind: "simulated", tone: "plain", details: [], headline: lengthOf(voice, simulation) },
  ];
}

const MOST_SHIFTS = 5;

/** What an edit did. */
export function comparisonRemarks(
  voice: Voice,
  { differing, shifts }: Comparison,
): SimulationRemark[] {
  const plain = { kind: "simulated", tone: "plain", details: [] } satisfies Partial<Remark>;
  const told = shifts.slice(0, MOST_SHIFTS);
  const share = words(percent(differing));
  const headline =
    differing === 0
      ? phrase(voice, {
          zh: "和修改前相比，每一桌的走法都没有变",
          en: "Every table plays as it did before the edit",
        })
      : told.length === 0
        ? phrase(
            voice,
            {
              zh: "和修改前相比，{0} 的桌走法变了，但各项比例没有明显变化",
              en: "{0} of tables play otherwise since the edit, but no share has clearly moved",
            },
            share,
          )
        : phrase(
            voice,
            {
              zh: "和修改前相比，{0} 的桌走法变了",
              en: "{0} of tables play otherwise since the edit",
            },
            share,
          );
  const details = told.map(({ id, before, after }) => ({
    sentence: phrase(
      voice,
      { zh: "{0}：{1} → {2}", en: "{0}: {1} → {2}" },
      id === undefined ? phrase(voice, { zh: "没有结局", en: "No ending" }) : named(voice, id),
      words(percent(before)),
      words(percent(after)),
    ),
  }));
  return [{ ...plain, headline, details, example: told[0]?.example }];
}
