/** One game in the player, and its passage to and from a save. */
import { Fault } from "@casewright/engine/files";
import {
  type Game,
  loadGame,
  saveGame,
  saveRefusal,
  startGame,
  type View,
  viewOf,
} from "@casewright/engine/play";
import { compileFor, type Party, partyInSave } from "@casewright/engine/player";
import {
  Acquaintance,
  type SeenExit,
  withExitsInSight,
  withPeopleInSight,
} from "@casewright/engine/publish";
import { Save, type Scenario } from "@casewright/schemas";
import { z } from "zod";
import { MESSAGES } from "./messages";

/** A game as it stands after a step. Each step makes a new one around the same game. */
export interface Session {
  game: Game;
  view: View;
  seen: SeenExit[];
  met: Acquaintance[];
}

export function sessionOf(game: Game, seen: SeenExit[] = [], met: Acquaintance[] = []): Session {
  const view = viewOf(game);
  return { game, view, seen: withExitsInSight(seen, view), met: withPeopleInSight(met, view) };
}

const freshSeed = () => crypto.getRandomValues(new Int32Array(1))[0];

export const newSession = (scenario: Scenario, party: Party) =>
  sessionOf(startGame(compileFor(scenario, party), freshSeed()));

export const saveText = ({ game, seen, met }: Session) =>
  JSON.stringify({ ...saveGame(game), seen_exits: seen, people_met: met });

const PlayerSave = Save.extend({
  seen_exits: z.array(z.tuple([z.string(), z.string()])).optional(),
  people_met: z.array(Acquaintance).optional(),
});

/** The format leaves a log entry's fields open, but the story can show only these. */
const Plain = z
  .object({ faces: z.object({ tens: z.array(z.int()) }).optional() })
  .catchall(z.union([z.string(), z.number(), z.boolean()]).optional());
const ShownLog = z.array(
  Plain.extend({ turn: z.int(), rolls: z.array(Plain).optional(), against: Plain.optional() }),
);

/** Throws a `Fault` for anything but a sound save of this scenario. */
export function loadSession(scenario: Scenario, text: string): Session & { changed: boolean } {
  try {
    const save = PlayerSave.parse(JSON.parse(text));
    const refusal = saveRefusal(save, scenario);
    if (refusal) throw new Fault(refusal);
    const program = compileFor(scenario, partyInSave(save, scenario));
    const { game, losses } = loadGame(program, save, freshSeed());
    const session = sessionOf(game, save.seen_exits, save.people_met);
    ShownLog.parse(session.view.log);
    // The losses are not listed, since they name records by their ids.
    return { ...session, changed: losses.length > 0 };
  } catch (error) {
    throw error instanceof Fault ? error : new Fault(MESSAGES.notASave);
  }
}
