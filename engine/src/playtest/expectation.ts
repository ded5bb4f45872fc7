import { type Condition, PLAYER } from "@casewright/schemas";
import type { State } from "../play";
import { BEAT_STATUSES, placeId } from "../program";

/** A condition which says that a slot holds what it holds now; undefined if none can. */
export function conditionOn(state: State, slot: number): Condition | undefined {
  const { program } = state;
  const { kind, id, word } = program.slots.at(slot);
  const value = state.get(slot);
  const mark = (text: string) => (value ? text : { not: text });
  switch (kind) {
    case "location":
    case "place":
      return { at: { who: kind === "place" ? id : PLAYER, is: placeId(program, value) } };
    case "hp":
    case "san":
      return { resource: { id: kind, eq: value } };
    case "variable":
      return { variable: { id, eq: value } };
    case "fact":
    case "switch":
      return mark(id);
    case "state":
    case "self_switch":
      return mark(`${id}:${word}`);
    case "beat": {
      const [, ...later] = BEAT_STATUSES.map((status) => `${id}:${status}`);
      return later[value - 1] ?? { not: { any: later } };
    }
    default:
      return undefined;
  }
}
