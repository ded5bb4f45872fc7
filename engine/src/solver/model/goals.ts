import {
  any,
  BEAT_STATUSES,
  ENDING,
  equals,
  type Program,
  pageName,
  type Test,
} from "../../program";

/** A location, fact, beat or page that play ought to reach. */
export interface Content {
  name: string;
  /** It is reached once this slot has had this value. */
  slot: number;
  value: number;
  /** A page is also reached by being so in a position while the game goes on. */
  present?: Test;
}

export function contentOf({ rooms, scenario, scenes, slots }: Program): Content[] {
  const slotOf = (kind: "fact" | "beat", id: string) => slots.find(kind, id) as number;
  return [
    ...[...rooms].map(([name, { visited }]) => ({ name, slot: visited, value: 1 })),
    ...(scenario.facts ?? []).map(({ id }) => ({ name: id, slot: slotOf("fact", id), value: 1 })),
    ...(scenario.beats ?? []).map(({ id }) => {
      return { name: id, slot: slotOf("beat", id), value: BEAT_STATUSES.indexOf("done") };
    }),
    ...[...scenes.values()].flatMap(({ pages }) =>
      pages.toReversed().map(({ record, begun, present }) => {
        return { name: pageName(record), slot: begun, value: 1, present };
      }),
    ),
  ];
}

export const contentTest = ({ slot, value, present }: Content) =>
  any([equals(slot, value), ...(present ? [present] : [])]);

/** Endings go by the numbers that the ending's slot holds. */
export const endingsTest = (endings: number[]) =>
  any(endings.map((ending) => equals(ENDING, ending)));
