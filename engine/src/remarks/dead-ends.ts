import type { Step } from "@casewright/schemas";
import { stepText } from "../debug";
import { findRecord } from "../draft";
import { listed, mention, phrase, quoted, type Sentence, type Voice, words } from "../prose";
import type { DeadEnd, Verdict } from "../solver";
import { type Detail, obstacleDetails, type Remark, stepCount } from "./remark";

const MOST_NAMED = 2;

/** The last step, with what went wrong in it: `没拿提灯就经“竖井”去了井底`. */
function misstep(voice: Voice, step: Step, { left_behind = [], failed_skill }: DeadEnd): Sentence {
  let deed =
    step.do === "go"
      ? phrase(
          voice,
          "经{0}去了{1}",
          "going by {0} to {1}",
          quoted(voice, step.via),
          mention(voice, step.to),
        )
      : quoted(voice, stepText(voice, step, voice.language));
  const answer = step.choose?.findLast((text) => text !== "push" && text !== "accept");
  if (answer !== undefined)
    deed = phrase(voice, "{0}时选了{1}", "{0} and answering {1}", deed, quoted(voice, answer));
  if (failed_skill)
    return phrase(voice, "{0}，{1}检定失败", "{0} and failing {1}", deed, words(failed_skill));
  if (step.do !== "go" || left_behind.length === 0 || left_behind.length > MOST_NAMED) return deed;

  const lacks = left_behind.map((id) =>
    findRecord(voice.scenario, id)?.table === "facts"
      ? phrase(voice, "还不知道{0}", "knowing {0}", mention(voice, id))
      : phrase(voice, "没拿{0}", "{0}", mention(voice, id)),
  );
  return phrase(voice, "{1}就{0}", "{0} without {1}", deed, listed(voice, lacks));
}

const missing = (voice: Voice, { obstacles }: DeadEnd) =>
  obstacleDetails(voice, obstacles, [
    "{0}需要 {1}，但已经办不到了",
    "{0} needs: {1}. That can no longer be",
  ]);

const oneAtATime = (voice: Voice): Detail => ({
  sentence: phrase(
    voice,
    "这样的地方一次只报一处，改好后会接着找。",
    "Such places are shown one at a time: mend this one to see any other.",
  ),
});

export function stuckRemark(voice: Voice, stuck: DeadEnd): Remark[] {
  const { walkthrough } = stuck;
  const last = walkthrough?.steps.at(-1);
  if (!walkthrough || !last) return [];
  const headline =
    last.do === "start"
      ? phrase(
          voice,
          "从一开局起就无法到达任何结局",
          "From the very start, no ending can be reached",
        )
      : phrase(
          voice,
          "{0}，之后无法到达任何结局{1}",
          "After {0}, no ending can be reached{1}",
          misstep(voice, last, stuck),
          stepCount(voice, walkthrough),
        );
  const details = [...missing(voice, stuck), oneAtATime(voice)];
  return [{ kind: "stuck", tone: "fault", headline, details, walkthrough }];
}

export function doomRemark(voice: Voice, { doomed, stuck }: Verdict): Remark[] {
  const { walkthrough } = doomed;
  const last = walkthrough?.steps.at(-1);
  if (!walkthrough || !last) return [];
  const steps = stepCount(voice, walkthrough);
  if (doomed.cause === "time") {
    const headline = phrase(
      voice,
      "耽搁太久就来不及获胜了{0}",
      "Dawdling too long leaves no time to win{0}",
      steps,
    );
    const sentence = doomed.trap_free
      ? phrase(
          voice,
          "除了时间、生命或理智不够，没有别的事会让玩家提前失去胜机。",
          "Only running short of time, HP or SAN takes the win away before the game ends.",
        )
      : phrase(
          voice,
          "时限背后是否还藏着别的陷阱，尚未查清。",
          "Whether a trap hides behind the deadline is not settled.",
        );
    return [{ kind: "doomed", tone: "plain", headline, details: [{ sentence }], walkthrough }];
  }
  const headline =
    last.do === "start"
      ? phrase(voice, "游戏可能一开局就赢不了", "The game can be lost from its very start")
      : phrase(
          voice,
          "{0}，之后游戏还在继续，却再也赢不了{1}",
          "After {0}, the game goes on but can no longer be won{1}",
          misstep(voice, last, doomed),
          steps,
        );
  const details = [...missing(voice, doomed), ...(stuck.found ? [] : [oneAtATime(voice)])];
  return [{ kind: "doomed", tone: "risk", headline, details, walkthrough }];
}
