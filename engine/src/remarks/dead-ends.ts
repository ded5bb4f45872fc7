import type { Step } from "@casewright/schemas";
import { stepText } from "../debug";
import { findRecord } from "../draft";
import { listed, mention, phrase, quoted, type Sentence, type Voice, words } from "../prose";
import type { DeadEnd, Doom, Trap, Verdict } from "../solver";
import { obstacleDetails, type Remark, stepCount } from "./remark";

const MOST_NAMED = 2;

/** The last step, with what went wrong in it: `没拿提灯就经“竖井”去了井底`. */
function misstep(voice: Voice, step: Step, { left_behind = [], failed_skill }: Fall): Sentence {
  let deed =
    step.do === "go"
      ? phrase(
          voice,
          { zh: "经{0}去了{1}", en: "going by {0} to {1}" },
          quoted(voice, step.via),
          mention(voice, step.to),
        )
      : quoted(voice, stepText(voice, step, voice.language));
  const answer = step.choose?.findLast((text) => text !== "push" && text !== "accept");
  if (answer !== undefined)
    deed = phrase(
      voice,
      { zh: "{0}时选了{1}", en: "{0} and answering {1}" },
      deed,
      quoted(voice, answer),
    );
  if (failed_skill)
    return phrase(
      voice,
      { zh: "{0}，{1}检定失败", en: "{0} and failing {1}" },
      deed,
      words(failed_skill),
    );
  if (step.do !== "go" || left_behind.length === 0 || left_behind.length > MOST_NAMED) return deed;

  const lacks = left_behind.map((id) =>
    findRecord(voice.scenario, id)?.table === "facts"
      ? phrase(voice, { zh: "还不知道{0}", en: "knowing {0}" }, mention(voice, id))
      : phrase(voice, { zh: "没拿{0}", en: "{0}" }, mention(voice, id)),
  );
  return phrase(voice, { zh: "{1}就{0}", en: "{0} without {1}" }, deed, listed(voice, lacks));
}

const missing = (voice: Voice, { obstacles }: Fall) =>
  obstacleDetails(voice, obstacles, {
    zh: "{0}需要 {1}，但已经办不到了",
    en: "{0} needs: {1}. That can no longer be",
  });

type Fall = Omit<DeadEnd, "found">;

function stuckRemark(voice: Voice, stuck: Fall): Remark[] {
  const { walkthrough } = stuck;
  const last = walkthrough?.steps.at(-1);
  if (!walkthrough || !last) return [];
  const headline =
    last.do === "start"
      ? phrase(voice, {
          zh: "从一开局起就无法到达任何结局",
          en: "From the very start, no ending can be reached",
        })
      : phrase(
          voice,
          { zh: "{0}，之后无法到达任何结局{1}", en: "After {0}, no ending can be reached{1}" },
          misstep(voice, last, stuck),
          stepCount(voice, walkthrough),
        );
  const details = missing(voice, stuck);
  return [{ kind: "stuck", tone: "fault", headline, details, walkthrough }];
}

function doomRemark(voice: Voice, doomed: Omit<Doom, "found">): Remark[] {
  const { walkthrough } = doomed;
  const last = walkthrough?.steps.at(-1);
  if (!walkthrough || !last) return [];
  const steps = stepCount(voice, walkthrough);
  if (doomed.cause === "time") {
    const headline = phrase(
      voice,
      {
        zh: "时间、生命或理智耗得太多，就来不及获胜了{0}",
        en: "Using up too much time, HP or SAN leaves no way to win{0}",
      },
      steps,
    );
    const sentence = phrase(voice, {
      zh: "除了时间、生命或理智不够，没有别的事会让玩家提前失去胜机。",
      en: "Only running short of time, HP or SAN takes the win away before the game ends.",
    });
    const details = doomed.trap_free ? [{ sentence }] : [];
    return [{ kind: "doomed", tone: "plain", headline, details, walkthrough }];
  }
  const headline =
    last.do === "start"
      ? phrase(voice, {
          zh: "游戏可能一开局就赢不了",
          en: "The game can be lost from its very start",
        })
      : phrase(
          voice,
          {
            zh: "{0}，之后游戏还在继续，却再也赢不了{1}",
            en: "After {0}, the game goes on but can no longer be won{1}",
          },
          misstep(voice, last, doomed),
          steps,
        );
  return [{ kind: "doomed", tone: "risk", headline, details: missing(voice, doomed), walkthrough }];
}

/** Each trap, then a stuck or doomed position that is not among them, and whether more may hide. */
export function deadEndRemarks(voice: Voice, verdict: Verdict, winnable: boolean): Remark[] {
  const { traps, stuck, doomed } = verdict;
  const has = (kind: Trap["kind"]) => traps.some((trap) => trap.kind === kind);
  const headline = phrase(
    voice,
    traps.length > 0
      ? {
          zh: "是否还藏着别的陷阱，时间内没能查清",
          en: "Whether any other trap is hidden was not settled in the time given",
        }
      : {
          zh: "没查到走错一步就再也赢不了的陷阱，但时间内没能证明一个也没有",
          en: "No step was found that throws the win away, but there was not time to prove that none does",
        },
  );
  const mayHide = verdict.complete && !verdict.all_traps;
  return [
    ...traps.flatMap((trap) =>
      (trap.kind === "stuck" ? stuckRemark : doomRemark)(voice, trap).map((remark) => ({
        ...remark,
        at: trap.at,
      })),
    ),
    ...(has("stuck") ? [] : stuckRemark(voice, stuck)),
    ...(has("doomed") || !winnable ? [] : doomRemark(voice, doomed)),
    ...(mayHide
      ? [{ kind: "unsettled", tone: "plain", headline, details: [] } satisfies Remark]
      : []),
  ];
}
