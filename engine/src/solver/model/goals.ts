import {
  any,
  BEAT_STATUSES,
  ENDING,
  equals,
  type Op,
  pageName,
  type ScenePage,
} from "../../program";
import type { Survey } from "./survey";

/** Something that play may reach: a location, fact, beat or page, or a question with no clue. */
export interface Content {
  /** A question has none. */
  name?: string;
  /** It is reached once one of these has run. */
  ops: Op[];
  /** A page is also reached by being present in a position while the game goes on. */
  page?: ScenePage;
}

/** All but what is reached before the game starts. */
export function contentOf(survey: Survey): Content[] {
  const { rooms, scenario, scenes, slots } = survey.program;
  const marked = (name: string, slot = 0, value = 1, page?: ScenePage): Content[] => {
    const ops = survey.writersOf(slot).filter((op) => op.op !== "set" || op.value === value);
    return slots.at(slot).initial === value ? [] : [{ name, ops, page }];
  };
  const done = BEAT_STATUSES.indexOf("done");
  const lacksClue = ({ op, at }: Op) =>
    op === "ask" && !Reflect.has([at.table, at.index, ...at.path].reduce(field, scenario), "clue");
  return [
    ...[...rooms].flatMap(([name, { visited }]) => marked(name, visited)),
    ...(scenario.facts ?? []).flatMap(({ id }) => marked(id, slots.find("fact", id))),
    ...(scenario.beats ?? []).flatMap(({ id }) => marked(id, slots.find("beat", id), done)),
    ...[...scenes.values()].flatMap(({ pages }) =>
      pages.toReversed().flatMap((page) => marked(pageName(page.record), page.begun, 1, page)),
    ),
    ...[...survey.owners.keys()].filter(lacksClue).map((op) => ({ ops: [op] })),
  ];
}

const field = (owner: object, key: string | number): object => Reflect.get(owner, key);

/** Endings go by the numbers that the ending's slot holds. */
export const endingsTest = (endings: number[]) =>
  any(endings.map((ending) => equals(ENDING, ending)));
