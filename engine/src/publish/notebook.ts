/** What a player would have written down, built from what they were shown. */
import { z } from "zod";
import type { Game, View } from "../play";

export const Acquaintance = z.object({
  id: z.string(),
  name: z.string(),
  description: z.string().optional(),
  image: z.string().optional(),
  /** The name of the place where they were last seen. */
  place: z.string(),
});
export type Acquaintance = z.infer<typeof Acquaintance>;

/** Adds the people who are in sight now. The state does not record them, so the player's save does. */
export function withPeopleInSight(met: Acquaintance[], { people, location }: View): Acquaintance[] {
  const all = new Map(met.map((person) => [person.id, person]));
  for (const { id, name, description, image } of people) {
    all.set(id, { id, name, description, image, place: location.name });
  }
  return [...all.values()];
}

/** How much of the story a game has found, as counts that name nothing. */
export function tallyOf({ program, state }: Game, view: View, met: Acquaintance[]) {
  const { facts = [], npcs = [] } = program.scenario;
  const rooms = [...program.rooms.values()];
  const visited = rooms.filter((room) => state.get(room.visited) === 1);
  return {
    clues: { found: view.clues.length, of: facts.length },
    places: { found: visited.length, of: rooms.length },
    people: { found: Math.min(met.length, npcs.length), of: npcs.length },
  };
}
