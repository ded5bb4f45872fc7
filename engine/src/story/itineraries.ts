import type { Scenario } from "@casewright/schemas";
import { ACCEPT, type Game, startGame } from "../play";
import { compile } from "../program";

export interface Itinerary {
  id: string;
  /** End to end, in values of the clock. `at` is a location, or null for nowhere. */
  stays: { from: number; until: number; at: string | null }[];
}

/** A party that only waits takes the first answer on offer. */
function answerAll(game: Game): void {
  for (let asked = 0; game.question && asked < 100; asked++) {
    const { question } = game;
    const [first] =
      question.kind === "choice" ? question.options.filter(({ blocked }) => !blocked) : [];
    if (!game.answer(first?.answer ?? ACCEPT).ok) break;
  }
  game.abandon();
}

/** Where people go while the party stands at the start and lets the clock run through these times. */
export function itineraries(scenario: Scenario, times: number[], end: number): Itinerary[] {
  const game = startGame(compile(scenario));
  const { things, places } = game.program;
  const people = (scenario.npcs ?? []).map(({ id }): Itinerary => ({ id, stays: [] }));
  for (const [position, from] of times.entries()) {
    if (position > 0 && !game.ending)
      game.play({ do: "rule", then: [{ variable: { id: scenario.clock ?? "", set: from } }] });
    answerAll(game);
    for (const { id, stays } of people) {
      const at = places[game.state.get(things.get(id)?.slot ?? 0)]?.record.id ?? null;
      const last = stays.at(-1);
      if (last?.at === at) continue;
      if (last) last.until = from;
      stays.push({ from, until: end, at });
    }
  }
  return people.filter(({ stays }) => stays.length > 1);
}
