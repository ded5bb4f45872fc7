/** Tries a model on a walkthrough: each step is said to it in words, to see whether it does that step. */

import { type Command, translator, type Walkthrough } from "@casewright/schemas";
import { foldAnswer } from "../format";
import { Game, loadGame, resolveCommand, saveGame, viewOf } from "../play";
import { type Choice, choicesOf, doneBy } from "../player";
import type { Program } from "../program";
import { KeeperTurn } from "./turn";

export interface Cue {
  /** It plays on a copy of the game, so a mistake does not spoil the steps after it. */
  turn: KeeperTurn;
  /** After the turn has run: it did the step, and gave no other command. */
  understood(): boolean;
}

function wordsFor(game: Game, { command, label, subject, weapon, members }: Choice): string {
  const t = translator(game.program.language);
  if (!command) return label;
  const name = members?.find(({ id }) => id === command.who)?.name;
  const speaker = name ? t({ zh: `${name}：`, en: `${name}: ` }) : "";
  const deed = weapon ? t({ zh: `用${weapon}${label}`, en: `${label} with ${weapon}` }) : label;
  return (
    speaker +
    (command.do === "go"
      ? t({ zh: `我走${label}，去${subject}。`, en: `I head for ${subject}, by ${label}.` })
      : t({ zh: `${subject}……我想${deed}。`, en: `${subject}… I'd like to try this: ${deed}.` }))
  );
}

function deedOf(game: Game, command: Command | undefined) {
  const resolution = command && resolveCommand(game.state, command);
  return resolution && "move" in resolution ? resolution : undefined;
}

function cueFor(game: Game, choice: Choice, rolls: readonly number[]): Cue {
  const copy = loadGame(game.program, saveGame(game)).game;
  const given: { command: boolean; right: boolean }[] = [];
  const turn = new KeeperTurn(
    {
      game: copy,
      play(command) {
        const [done, wanted] = [deedOf(copy, command), deedOf(copy, choice.command)];
        const right = done?.move === wanted?.move && done?.actor === wanted?.actor;
        const result = copy.play(command, { answers: [], forced: [...rolls] });
        if (result.ok) given.push({ command: true, right: right && wanted !== undefined });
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
    const deed = step.do === "start" ? undefined : deedOf(game, step);
    const choice =
      deed && offered().find(({ command }) => deedOf(game, command)?.move === deed.move);
    if (choice) yield cueFor(game, doneBy(choice, deed.actor?.record.id), rolls);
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
