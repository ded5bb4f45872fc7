import { compile, saveGame, viewOf } from "@casewright/engine";
import { choicesOf } from "@casewright/engine/player";
import fc from "fast-check";
import { generated, generatedForParties, ledger } from "../conformance";

const programs = [ledger, ...generated, ...generatedForParties.slice(0, 80)].map(
  ({ scenario, walkthrough }) => compile(scenario, walkthrough.party),
);

/** A scenario, a seed, and the numbers by which a player picks among what is on offer. */
export const wanders = fc.record({
  program: fc.nat(programs.length - 1).map((position) => programs[position]),
  seed: fc.integer(),
  picks: fc.array(fc.nat(), { minLength: 10, maxLength: 30 }),
});

/** Gives one command or answer to a game or a timeline. */
export function pickOne(player, pick) {
  const view = viewOf(player.game ?? player, Infinity);
  if (view.question?.kind === "ask") return player.answer(["答案", "?"][pick % 2]);
  const open = choicesOf(view, "zh").filter(({ blocked }) => !blocked);
  // Which choice a number means must not depend on the order of the scenario's lists.
  const key = ({ command, answer }) => JSON.stringify(command ?? answer);
  const choice = open.sort((a, b) => (key(a) < key(b) ? -1 : 1))[pick % open.length];
  return choice && (choice.command ? player.play(choice.command) : player.answer(choice.answer));
}

export const bytesOf = (game) => JSON.stringify(saveGame(game));
