/** Tries a model on a walkthrough: each step is said to it in words, to see whether it does that step. */

import { type Command, translator, type Walkthrough } from "@casewright/schemas";
import { foldAnswer } from "../format";
import { Game, loadGame, resolveCommand, saveGame, viewOf } from "../play";
import { type Choice, choicesOf } from "../player";
import type { Program } from "../program";
import { KeeperTurn } from "./turn";

export interface Cue {
  /** It plays on a copy of the game, so a mistake does not spoil the steps after it. */
  turn: KeeperTurn;
  /** After the turn has run: it did the step, and gave no other command. */
  understood(): boolean;
}

function wordsFor(game: Game, { command, label, subject }: Choice): string {
  const t = translator(game.program.language);
  if (!command) return label;
  if (command.do === "go")
    return t({ zh: `我走${label}，去${subject}。`, en: `I head for ${subject}, by ${label}.` });
  return t({ zh: `${subject}……我想${label}。`, en: `${subject}… I'd like to try this: ${label}.` });
}

const moveOf = (game: Game, command: Command) => {
  const resolution = resolveCommand(game.state, command);
  return "move" in resolution ? resolution.move : undefined;
};

function cueFor(game: Game, choice: Choice, rolls: readonly number[]): Cue {
  const copy = loadGame(game.program, saveGame(game)).game;
  const given: { command: boolean; right: boolean }[] = [];
  const turn = new KeeperTurn(
    {
      game: copy,
      play(command) {
        const right = moveOf(copy, command)?.command === choice.command;
        const result = copy.play(command, { answers: [], forced: [...rolls] });
        if (result.ok) given.push({ command: true, right: right && Boolean(choice.command) });
        return result;
      },
      answer(text) {
        given.push({ command: false, right: foldAnswer(text) === foldAnswer(choice.answer ?? "") });
        return copy.answer(text);
      },
    },
    wordsFor(game, choice),
  );
  const understood = () => Boolean(given[0]?.right) && !given.slice(1).some((it) => it.command);
  return { turn, understood };
}

/** The walkthrough must pass. */
export function* rehearse(program: Program, { seed, steps }: Walkthrough): Generator<Cue> {
  const game = new Game(program, seed);
  if (steps[0]?.do !== "start") game.start();
  const offered = () => choicesOf(viewOf(game, Infinity), program.language);
  for (const step of steps.filter(({ refused }) => !refused)) {
    const { rolls = [], choose = [] } = step;
    const move = step.do === "start" ? undefined : moveOf(game, step);
    const choice = move && offered().find(({ command }) => command === move.command);
    if (choice) yield cueFor(game, choice, rolls);
    game.play(step, { answers: [], forced: [...rolls] });
    game.passFeints();
    for (const answer of choose) {
      const option = offered().find((each) => each.answer === answer);
      yield cueFor(game, option ?? { answer, label: answer }, rolls);
      game.answer(answer);
      game.passFeints();
    }
  }
}
