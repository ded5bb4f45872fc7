import type { Address, Scenario, Walkthrough } from "@casewright/schemas";
import { currentRoom, Game, playStep, type Result } from "../play";
import { compile, partyIn } from "../program";

/** Where a step was taken, and which question each of its answers met. */
export interface StepTrace {
  location: string;
  questions: Address[];
}

class TracedGame extends Game {
  questions: Address[] = [];

  override answer(text: string): Result {
    if (this.pending) this.questions.push(this.pending.op.at);
    return super.answer(text);
  }
}

/** One trace for each step, up to the first that fails. The scenario must be free of errors. */
export function traceWalkthrough(scenario: Scenario, walkthrough: Walkthrough): StepTrace[] {
  const game = new TracedGame(compile(scenario, partyIn(walkthrough)), walkthrough.seed);
  if (walkthrough.steps[0]?.do !== "start") game.start();
  const traces: StepTrace[] = [];
  for (const step of walkthrough.steps) {
    game.questions = [];
    traces.push({ location: currentRoom(game.state).record.id, questions: game.questions });
    if (playStep(game, step)) break;
  }
  return traces;
}
