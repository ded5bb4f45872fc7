import {
  type Command,
  type Condition,
  type Language,
  type Step,
  translator,
  type Walkthrough,
} from "@casewright/schemas";
import { type Program, UnknownReference } from "../program";
import { type Cause, causeOf } from "./cause";
import { conditionHolds } from "./evaluate";
import { Game, type Order, type Result } from "./game";
import { pushedRoll } from "./question";
import { type Refusal, refusalText } from "./refusal";
import { ACCEPT } from "./table";
import { unveil } from "./veil";

export type Fault =
  | { code: "refused"; refusal: Refusal; cause?: Cause }
  | { code: "not_refused" }
  | { code: "late_start" }
  | { code: "malformed"; path: string }
  | { code: "no_investigator"; id: string }
  | { code: "impossible_roll"; roll: number; least: number; most: number }
  | { code: "rolls_left"; rolls: number[] }
  | { code: "answer_missing"; prompt: string }
  | { code: "push_unanswered"; skill: string }
  | { code: "answer_not_offered"; answer: string }
  | { code: "answers_left"; answers: string[] }
  | { code: "expectation"; condition: Condition }
  | { code: "bad_expectation"; id: string }
  | { code: "ending"; wanted: string; got?: string };

export interface WalkthroughResult {
  passed: boolean;
  /** Steps count from 1. */
  failure?: { step: number; fault: Fault };
  game: Game;
}

/** A step without its dice, answers and expectations. */
export function orderOf(step: Step): Order {
  const { rolls, choose, refused, expect, ending, ...order } = step;
  return order as Command;
}

/**
 * Plays one step, and says what is wrong with it, if anything. With `resumed` the step's command
 * has been given already, and only what the game still asks is answered.
 */
export function playStep(game: Game, step: Step, resumed = false): Fault | undefined {
  const rolls = [...(step.rolls ?? [])];
  const answers = [...(step.choose ?? [])];
  let impossible: Fault | undefined;
  const { force } = game;
  game.force = (request) => {
    const { least, most } = request;
    const roll = rolls.shift();
    if (roll === undefined) return force?.(request);
    if (roll < least || roll > most) impossible ??= { code: "impossible_roll", roll, least, most };
    return roll;
  };
  const result: Result = resumed ? { ok: true } : game.play(orderOf(step));
  if (result.ok) giveAnswers(game, answers, resumed);
  game.force = force;

  if (result.ok === (step.refused ?? false)) {
    return result.ok ? { code: "not_refused" } : refusedFault(game, step, result.refusal);
  }
  if (impossible) return impossible;
  const { question } = game;
  if (result.ok && question) {
    const skill =
      game.pending?.op.op === "check" ? pushedRoll(game.state, game.pending.op).skill : undefined;
    if (skill !== undefined) return { code: "push_unanswered", skill };
    if (answers[0] !== undefined) return { code: "answer_not_offered", answer: answers[0] };
    const labels = "options" in question ? question.options.map(({ label }) => label) : [];
    return {
      code: "answer_missing",
      prompt: ("prompt" in question && question.prompt) || labels.join(" / "),
    };
  }
  if (rolls.length > 0) return { code: "rolls_left", rolls };
  if (answers.length > 0) return { code: "answers_left", answers };
  return unmetExpectation(game, step);
}

export function refusedFault({ state }: Game, step: Step, refusal: Refusal): Fault {
  const cause = step.do === "start" ? undefined : causeOf(state, step, refusal);
  return { code: "refused", refusal, ...(cause && { cause }) };
}

/** Takes answers off the list. A secret roll with none left is not pushed, so a script cannot tell how it went either. */
function giveAnswers(game: Game, answers: string[], resumed: boolean): void {
  // A question that was left open has been seen, so its answer is in the list even if it is a feint.
  for (let seen = resumed; ; seen = false) {
    if (!seen) game.passFeints();
    const op = game.pending?.op;
    const answer =
      answers[0] ?? (!seen && op?.op === "check" && op.rolls[0].secret ? ACCEPT : undefined);
    if (answer === undefined || !game.answer(answer).ok) return;
    answers.shift();
  }
}

/** The separate things that a step expects. */
export function expectationsOf({ expect }: Step): Condition[] {
  if (expect === undefined) return [];
  return typeof expect === "object" && "all" in expect ? expect.all : [expect];
}

function unmetExpectation(game: Game, step: Step): Fault | undefined {
  const { ending } = step;
  try {
    const unmet = expectationsOf(step).find((part) => !conditionHolds(game.state, part));
    if (unmet !== undefined) return { code: "expectation", condition: unmet };
  } catch (error) {
    if (!(error instanceof UnknownReference)) throw error;
    return { code: "bad_expectation", id: error.id };
  }
  const got = game.ending?.id;
  return ending === undefined || ending === got
    ? undefined
    : { code: "ending", wanted: ending, got };
}

/**
 * Plays from the start, or goes on from a loaded game, whose open question a `start` step answers.
 * The program must be compiled for the walkthrough's party. `watch` sees each step that passes.
 */
export function runWalkthrough(
  program: Program,
  walkthrough: Walkthrough,
  loaded?: Game,
  watch?: (game: Game) => void,
): WalkthroughResult {
  const game = loaded ?? new Game(program, walkthrough.seed);
  const fail = (step: number, fault: Fault) => ({ passed: false, failure: { step, fault }, game });
  if (!loaded && walkthrough.steps[0]?.do !== "start") {
    const fault = playStep(game, { do: "start" });
    if (fault) return fail(1, fault);
    watch?.(game);
  }
  for (const [position, step] of unveil(program, walkthrough.steps).entries()) {
    if (step.do === "start" && position > 0) return fail(position + 1, { code: "late_start" });
    const fault = playStep(game, step, step.do === "start" && loaded !== undefined);
    if (fault) return fail(position + 1, fault);
    watch?.(game);
  }
  return { passed: true, game };
}

export function faultText(fault: Fault, language: Language): string {
  const t = translator(language);
  switch (fault.code) {
    case "refused": {
      const reason = refusalText(fault.refusal, language);
      return t({ zh: `这一步被拒绝了：${reason}`, en: `The command was refused: ${reason}` });
    }
    case "not_refused":
      return t({
        zh: "这一步应当被拒绝，却执行了。",
        en: "The command should have been refused, but it ran.",
      });
    case "late_start":
      return t({ zh: "“start”只能是第一步。", en: '"start" can only be the first step.' });
    case "malformed":
      return t({
        zh: `通关记录的格式不对：${fault.path}`,
        en: `The walkthrough has the wrong shape: ${fault.path}`,
      });
    case "no_investigator":
      return t({
        zh: `剧本中没有调查员“${fault.id}”。`,
        en: `The scenario has no investigator "${fault.id}".`,
      });
    case "impossible_roll":
      return t({
        zh: `骰子掷不出 ${fault.roll}，只能是 ${fault.least} 到 ${fault.most}。`,
        en: `The dice cannot roll ${fault.roll}, only ${fault.least} to ${fault.most}.`,
      });
    case "rolls_left":
      return t({
        zh: `有骰点没有用上：${fault.rolls.join("、")}。`,
        en: `Rolls were left over: ${fault.rolls.join(", ")}.`,
      });
    case "answer_missing":
      return t({
        zh: `有一个问题没有回答：${fault.prompt}`,
        en: `A question has no answer: ${fault.prompt}`,
      });
    case "push_unanswered":
      return t({
        zh: `${fault.skill}检定失败了，而这一步没有说要不要孤注一掷。`,
        en: `The ${fault.skill} check failed, and the step does not say whether to push it.`,
      });
    case "answer_not_offered":
      return t({
        zh: `没有“${fault.answer}”这个选项。`,
        en: `The answer "${fault.answer}" is not on offer.`,
      });
    case "answers_left":
      return t({
        zh: `有回答没有用上：${fault.answers.join("、")}。`,
        en: `Answers were left over: ${fault.answers.join(", ")}.`,
      });
    case "expectation":
      return t({
        zh: `预期不成立：${JSON.stringify(fault.condition)}`,
        en: `The expectation does not hold: ${JSON.stringify(fault.condition)}`,
      });
    case "bad_expectation":
      return t({
        zh: `预期里的“${fault.id}”不在剧本中。`,
        en: `The expectation names "${fault.id}", which is not in the scenario.`,
      });
    case "ending":
      return fault.got === undefined
        ? t({
            zh: `应到达结局“${fault.wanted}”，游戏却还没结束。`,
            en: `Expected the ending "${fault.wanted}", but the game goes on.`,
          })
        : t({
            zh: `应到达结局“${fault.wanted}”，却到了“${fault.got}”。`,
            en: `Expected the ending "${fault.wanted}", but reached "${fault.got}".`,
          });
  }
}
