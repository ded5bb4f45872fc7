/** A sitting is kept as an ordinary save, with the way that led to it beside it. */
import { Command, Effects, Save, Step } from "@casewright/schemas";
import { z } from "zod";
import { type Loss, type Ruling, saveGame } from "../play";
import type { Moment, Origin } from "../playtest";
import { type Program, UnknownReference } from "../program";
import { type Deed, Sitting } from "./sitting";

const StoredRuling = z.object({
  do: z.literal("rule"),
  who: z.string().optional(),
  set: z.object({ kind: z.string(), id: z.string(), word: z.string(), value: z.int() }).optional(),
  then: Effects.optional(),
  allow: Command.optional(),
}) as z.ZodType<Ruling>;

const StoredMoment = z.object({
  key: z.int(),
  step: Step,
  ruling: StoredRuling.optional(),
  resumed: z.boolean().optional(),
  upshot: z.object({
    rollKinds: z.array(z.string()),
    checks: z.array(z.object({ skill: z.string(), ok: z.boolean() })),
    labels: z.array(z.array(z.string())),
    location: z.string(),
    ending: z.string().optional(),
    open: z.boolean(),
  }),
}) satisfies z.ZodType<Moment>;

const StoredDeed: z.ZodType<Deed> = z.union([
  Command,
  StoredRuling,
  z.object({ do: z.literal("start") }),
  z.object({ do: z.literal("answer"), text: z.string() }),
]);

const History = z.object({
  origin: z.object({ seed: z.int().optional(), save: Save.optional() }) satisfies z.ZodType<Origin>,
  moments: z.array(StoredMoment),
  asks_rolls: z.boolean(),
  awaited: z.object({ deed: StoredDeed, typed: z.array(z.int().nullable()) }).optional(),
});

export function saveSitting({ game, timeline, asksRolls, awaited }: Sitting): Save {
  const sitting = {
    origin: timeline.origin,
    moments: timeline.played,
    asks_rolls: asksRolls,
    awaited: awaited && { deed: awaited.deed, typed: awaited.typed },
  };
  return Object.assign(saveGame(game), { sitting });
}

export interface Resumed {
  sitting: Sitting;
  losses: Loss[];
  /** The scenario has changed so that the steps lead elsewhere. The position stands, but they cannot be undone. */
  historyLost: boolean;
}

/** Takes any save of the scenario, a player's or a playtest's too. Compile the program for its party. */
export function resumeSitting(program: Program, stored: Save, seed: number): Resumed {
  const { sitting: written, ...save } = stored as Save & { sitting?: unknown };
  const history = History.safeParse(written).data;
  const loaded = new Sitting(program, { save, seed }, history?.asks_rolls);
  const replayed = history && replay(program, history);
  const position = ({ game }: Sitting) => sortedJson(saveGame(game).state);
  const isSame = replayed !== undefined && position(replayed) === position(loaded);
  return {
    sitting: isSame ? replayed : loaded,
    losses: loaded.timeline.losses,
    historyLost: written !== undefined && !isSame,
  };
}

/** The order in which lists were filled is no part of a position. */
const sortedJson = (value: unknown) =>
  JSON.stringify(value, (_, inner) =>
    Array.isArray(inner) ? inner.map((each) => JSON.stringify(each)).sort() : inner,
  );

function replay(program: Program, history: z.infer<typeof History>): Sitting | undefined {
  const { origin, moments, asks_rolls, awaited } = history;
  try {
    const sitting = new Sitting(program, origin, asks_rolls);
    sitting.timeline.adopt(moments);
    if (sitting.timeline.stop) return undefined;
    if (awaited) sitting.attempt(awaited.deed, awaited.typed, true);
    return sitting;
  } catch (error) {
    if (error instanceof UnknownReference) return undefined;
    throw error;
  }
}
