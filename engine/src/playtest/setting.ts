import type { Game, Result } from "../play";
import { type Program, placeId, placeNumber, type SlotKind, UnknownReference } from "../program";

/** A value set by hand. It is named by ids, so it outlives a recompile. */
export interface Setting {
  kind: SlotKind;
  id: string;
  word: string;
  /** What the slot holds; for a place or the player's location, the place's id or null. */
  value: number | string | null;
}

const holdsPlace = (kind: SlotKind) => kind === "location" || kind === "place";

export function settingOf(program: Program, slot: number, value: number): Setting {
  const { kind, id, word } = program.slots.at(slot);
  return { kind, id, word, value: holdsPlace(kind) ? placeId(program, value) : value };
}

/** Undefined if the scenario no longer has what the setting names. */
export function resolveSetting(program: Program, { kind, id, word, value }: Setting) {
  const slot = program.slots.find(kind, id, word);
  if (slot === undefined) return undefined;
  try {
    return { slot, value: typeof value === "number" ? value : placeNumber(program, value) };
  } catch (error) {
    if (error instanceof UnknownReference) return undefined;
    throw error;
  }
}

export function applySetting(game: Game, setting: Setting): Result {
  const found = resolveSetting(game.program, setting);
  if (!found) return { ok: false, refusal: { code: "no_target" } };
  const result = game.override(found.slot, found.value);
  const room = setting.kind === "location" && game.program.rooms.get(String(setting.value));
  return room ? game.override(room.visited, 1) : result;
}
