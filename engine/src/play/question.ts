import type { Branch, Roll } from "../program";
import { actorOf, holds, refusalOf, render } from "./evaluate";
import { rollNow } from "./party";
import type { State } from "./state";
import { ACCEPT, type Asking, type OpOf, PUSH } from "./table";

export interface QuestionOption {
  /** What to pass to `answer`. */
  answer: string;
  label: string;
  /** Why it cannot be chosen. */
  blocked?: string;
}

export type Question =
  | { kind: "choice"; prompt?: string; options: QuestionOption[] }
  | { kind: "ask"; prompt: string }
  /** With no `skill` the roll was secret, and may not have failed. */
  | { kind: "push"; skill?: string };

/** While a push is on offer, whoever rolled is the actor. */
export const pushedRoll = (state: State, { rolls }: OpOf<"check">) =>
  rollNow(state, rolls[actorOf(state).index] as Roll);

/** The question as the player sees it: no hidden options, and no answers to an `ask`. */
export function questionOf(state: State, op: Asking): Question {
  if (op.op === "check") {
    const { secret, skill } = pushedRoll(state, op);
    return { kind: "push", ...(!secret && { skill }) };
  }
  if (op.op === "ask") return { kind: "ask", prompt: render(state, op.prompt) };
  const options = op.options.flatMap((branch): QuestionOption[] => {
    const { label, need } = branch;
    const option = { answer: label, label: render(state, label) };
    if (holds(state, need)) return [option];
    const refusal = refusalOf(state, branch);
    return refusal ? [{ ...option, blocked: render(state, refusal) }] : [];
  });
  return { kind: "choice", ...(op.prompt && { prompt: render(state, op.prompt) }), options };
}

export function isOnOffer(state: State, op: Asking, answer: string): boolean {
  if (op.op === "check") return answer === PUSH || answer === ACCEPT;
  return (
    op.op === "ask" || op.options.some(({ label, need }) => label === answer && holds(state, need))
  );
}

/** An option may be named as the player reads it, with its placeholders filled. */
export function asWritten(state: State, op: Asking, answer: string): string {
  if (op.op !== "choice" || isOnOffer(state, op, answer)) return answer;
  const reads = ({ label, need }: Branch) => render(state, label) === answer && holds(state, need);
  return op.options.find(reads)?.label ?? answer;
}
